- id: "164.306"
  title: Security Rule general duties, and required versus addressable
  theme: administrative
  requirement: >-
    A covered entity or business associate must ensure the confidentiality, integrity and availability of all the
    electronic protected health information (ePHI) it creates, receives, keeps or sends. It must protect against
    reasonably anticipated threats and impermissible uses or disclosures, and see that its workforce complies.
  points:
    - ref: "164.306(d)(3)"
      text: "Addressable does not mean optional: the entity must implement the specification if it is reasonable and appropriate, or else document why not and adopt an equivalent alternative where that is reasonable and appropriate."
    - ref: "164.306(d)(2)"
      text: A specification marked required must always be implemented.
    - ref: "164.306(b)"
      text: No product or technology is prescribed; the choice of measures must weigh the entity's size, complexity and capabilities, its technical infrastructure, the cost, and how likely and serious the risks are.
    - ref: "164.306(e)"
      text: Security measures must be reviewed and changed as needed to keep the protection reasonable and appropriate.
    - ref: "164.302"
      text: The Security Rule covers only electronic information, and binds business associates directly as well as covered entities.
    - ref: "164.318"
      text: Compliance with the Security Rule was due by April 20, 2005, or April 20, 2006 for small health plans.
    - text: "The administrative, physical and technical safeguards have 18 standards (9, 4 and 5) and 36 implementation specifications, of which 14 are required and 22 addressable."
  elements:
    - label: Commitment to protect ePHI
      wording: We protect the confidentiality, integrity and availability of all ePHI that we create, receive, maintain or transmit.
      cues: [confidentiality integrity availability, protect ePHI, safeguard health information, Security Rule]
  criticality: high
  documents: [information-security-policy]
  mandatory:
    - Reasons for not implementing an addressable specification
  evidence:
    - List of addressable specifications with the decision on each
    - Rationale for each alternative measure
  fix: Record for every addressable specification whether you implement it, and if not, why and what you do instead.
  questions:
    - What is the difference between required and addressable specifications?
    - Can we skip a safeguard that is too expensive for a small practice?
    - What are the three kinds of safeguards for electronic health data?
    - Has the organization documented its decision on each addressable item?
    - Were size, cost and technical capability weighed when choosing measures?
    - Does the Security Rule cover paper records?
  keywords: [CIA triad, flexibility of approach, scalable, technology neutral, compensating control, optional]
  related: ["gdpr:Art. 32", "iso-27001:6.1.3"]

- id: "164.308(a)(1)"
  title: Security management process
  theme: administrative
  requirement: >-
    A covered entity or business associate must have policies and procedures that prevent, detect, contain and correct
    security violations. The standard has four specifications, all required: risk analysis, risk management, a sanction
    policy and review of system activity.
  elements:
    - label: A program against security violations
      wording: We maintain a security program with policies and procedures to prevent, detect, contain and correct security violations.
      cues: [security program, security management, prevent detect, security violations, risk management policy]
  criticality: critical
  documents: [information-security-policy, risk-management-procedure]
  evidence:
    - Approved security program description
    - Latest risk analysis and risk management plan
  fix: Write one program document that ties together risk analysis, risk treatment, sanctions and log review, with an owner for each.
  questions:
    - Where should a health data security program start?
    - What are the administrative safeguards?
    - Has the organization identified every system that holds or handles patient data?
    - Are there procedures to prevent, detect and correct violations?
    - Are security needs and cost weighed before new IT systems or services are bought?
    - Have roles been assigned for putting each control into effect?
    - Is there a formal, documented security plan that management has approved?
  keywords: [security program, system security plan, governance, IT acquisition, standard operating procedures]
  related: ["iso-27001:6.1.1", "nist-csf:GV.PO-01", "soc-2:CC5.3"]

- id: "164.308(a)(1)(ii)(A)"
  title: Risk analysis (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must assess, accurately and thoroughly, the risks and vulnerabilities that
    could affect the confidentiality, integrity or availability of the electronic protected health information (ePHI) it
    holds. This specification is required.
  points:
    - text: The rule sets no fixed interval or method for the risk analysis; repeating it yearly and after major changes is common practice.
    - ref: "164.306(a)"
      text: The analysis has to reach all ePHI, so one that looks only at the health record system and omits email, laptops or cloud services falls short.
  elements:
    - label: Assessment of risks to ePHI
      wording: We conduct and document a thorough assessment of the risks to the confidentiality, integrity and availability of ePHI every [interval] and after major changes.
      accepted: every 3 years
      cues: [risk analysis, risk assessment, assess risks, identify risks]
    - label: Threats and vulnerabilities identified and rated
      wording: The assessment identifies threats and vulnerabilities for each system holding ePHI and rates their likelihood and impact.
      cues: [threats vulnerabilities, likelihood impact, threat source, risk rating, risk level]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - Risk analysis
  evidence:
    - Dated risk analysis report
    - Inventory of systems and data flows with ePHI
  fix: List everywhere ePHI is stored or flows, then rate the likelihood and impact of each threat to it in a dated report.
  questions:
    - How often do we need a security risk assessment?
    - Does a two-doctor clinic need to assess its risks?
    - Has the organization located all ePHI, including on portable devices, medical devices and remote workers' equipment?
    - Have natural, human and environmental threats been identified?
    - Were likelihood and impact rated in light of current and planned controls?
    - Are earlier assessments, audit findings and vulnerability scans used as inputs?
    - Is hardware and software that handles patient data inventoried, with its configuration and connections?
  keywords: [SRA, asset inventory, threat modeling, data flow map, SP 800-30]
  related: ["iso-27001:6.1.2", "nist-csf:ID.RA-05", "soc-2:CC3.2", "gdpr:Art. 32"]

- id: "164.308(a)(1)(ii)(B)"
  title: Risk management (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must put in place security measures that bring the risks and vulnerabilities
    to electronic protected health information (ePHI) down to a reasonable and appropriate level. This specification is
    required.
  points:
    - text: The rule does not ask for zero risk, but a risk that was identified and then left untreated is a failure of this specification.
  elements:
    - label: Measures that reduce identified risks
      wording: We select and implement security measures that reduce each identified risk or vulnerability to a reasonable and appropriate level.
      cues: [risk mitigation, reduce risk, risk treatment, remediate vulnerabilities, acceptable level]
    - label: Treatment tracked to completion
      wording: Each treatment has an owner and a due date, and [role] tracks it and approves any remaining risk.
      cues: [residual risk, risk register, remediation plan, implementation plan, risk acceptance, risk owner]
  criticality: critical
  documents: [risk-management-procedure, vulnerability-management-policy]
  mandatory:
    - Risk management plan
  evidence:
    - Treatment plan with owners and dates
    - Tickets showing completed remediation
  fix: Give each high finding of the risk analysis a measure, an owner and a date, and track it to closure.
  questions:
    - What must we do about the risks that our assessment found?
    - Do we have to patch known vulnerabilities?
    - Do current safeguards protect against reasonably anticipated threats?
    - Has leadership decided which risks to mitigate and which to accept?
    - Is there a prioritized remediation plan with owners?
    - Are controls checked to confirm that they lower risk enough?
  keywords: [patching, POA&M, risk appetite, risk tolerance, unsupported software]
  related: ["iso-27001:6.1.3", "iso-27001:A.8.8", "nist-csf:ID.RA-06", "soc-2:CC5.1"]

- id: "164.308(a)(1)(ii)(C)"
  title: Sanction policy (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must apply suitable sanctions to workforce members who break its security
    policies and procedures. This specification is required.
  points:
    - text: The rule leaves the scale of sanctions to the employer, and does not demand dismissal for any particular violation.
  elements:
    - label: Discipline for security violations
      wording: Workforce members who violate security policies face disciplinary action in proportion to the violation, up to and including termination.
      cues: [sanction, disciplinary action, including termination, policy violation, written warning]
  criticality: high
  documents: [hr-security-policy, information-security-policy]
  mandatory:
    - Sanction policy
  evidence:
    - Scale of sanctions
    - Records of sanctions applied
  fix: Define levels of violation with a sanction for each, have staff acknowledge them and record every case.
  questions:
    - Must we discipline staff who break security rules?
    - An employee shared her login with a coworker. What consequences must follow?
    - Is there a formal process for dealing with system misuse and abuse?
    - Have employees been told the penalties for improper access to ePHI?
    - Are penalties tiered by intent and harm?
    - Is discipline applied consistently, including to managers?
  keywords: [reprimand, suspension, dismissal, misconduct]
  related: ["iso-27001:A.6.4", "soc-2:CC1.5"]

- id: "164.308(a)(1)(ii)(D)"
  title: Information system activity review (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must have procedures for regularly reviewing records of system activity, for
    example audit logs, access reports and incident tracking reports. This specification is required.
  points:
    - text: The rule says regularly and fixes no frequency, so the entity sets one that fits its risks.
  elements:
    - label: Regular review of activity records
      wording: "[Role] reviews audit logs, access reports and incident tracking reports every [interval] and follows up on anomalies."
      accepted: every 3 months
      cues: [review logs, activity review, access reports, logs monitored, audit trail review, analyze logs]
  criticality: high
  documents: [logging-monitoring-policy]
  evidence:
    - Signed-off log reviews
    - Tickets raised from anomalies
  fix: Name who reviews which logs and how often, and keep a dated note of each review.
  questions:
    - How often must someone look at the audit logs?
    - How do we catch staff snooping in charts?
    - Who is responsible for reviewing system activity and reporting the results?
    - Are access reports and incident tracking reports analyzed on a schedule?
    - Are there procedures for following up on exception reports?
    - Is there a record showing that reviews took place?
  keywords: [log review, SIEM alerts, snooping, anomaly]
  related: ["iso-27001:A.8.16", "nist-csf:DE.CM-03", "soc-2:CC7.2", "pci-dss:10.4"]

- id: "164.308(a)(2)"
  title: Assigned security responsibility
  theme: administrative
  requirement: >-
    A covered entity or business associate must name a security official who is responsible for developing and
    implementing its Security Rule policies and procedures.
  points:
    - text: The rule asks for an identified official, sets no qualification, and does not stop the same person from also being the privacy official.
  elements:
    - label: A named security official
      wording: "[Name or role] is our Security Officer and is responsible for developing and implementing our security policies and procedures."
      cues: [security officer, security official, CISO, responsible for security]
  criticality: high
  documents: [roles-and-responsibilities, information-security-policy]
  mandatory:
    - Designation of the security official
  evidence:
    - Appointment letter
    - Job description and organization chart
  fix: Appoint one security official in writing and tell the workforce who it is.
  questions:
    - Do we need a security officer?
    - Can our privacy officer also be in charge of security?
    - Has one individual been given final accountability for protecting ePHI?
    - Does a job description reflect the official's security duties?
    - Do staff know whom to contact about a security problem?
    - Who oversees security policy and approves systems for use on behalf of the organization?
    - Does the official have enough authority and access to senior leadership?
  keywords: [CISO, HSO, point of contact, appointment, designate]
  related: ["iso-27001:A.5.2", "nist-csf:GV.RR-02", "soc-2:CC1.3"]

- id: "164.308(a)(3)"
  title: Workforce security
  theme: administrative
  requirement: >-
    A covered entity or business associate must have policies and procedures that give each workforce member the access
    to electronic protected health information (ePHI) that is appropriate, and keep everyone else in the workforce from
    getting it. Its three specifications are addressable: authorization or supervision, clearance, and termination.
  elements:
    - label: Workforce access fits the job
      wording: Workforce members have only the access to ePHI that their job requires, and those without a need are prevented from obtaining it.
      cues: [workforce access, appropriate access, job responsibilities access, need to know, least privilege]
  criticality: high
  documents: [hr-security-policy, access-control-policy]
  evidence:
    - Job descriptions with access levels
    - List of staff who may reach ePHI
  fix: State for each job whether it needs ePHI, and cover hiring, supervision and leaving in one procedure.
  questions:
    - How do we make sure only the right employees can see patient data?
    - Do volunteers and temps need the same controls as employees?
    - Are there written job descriptions matched to levels of access?
    - Has the organization identified who has a business need to view, change or store ePHI?
    - Have staff been told their duties and the limits of their access?
    - Are there criteria for hiring and assigning tasks that involve ePHI?
  keywords: [personnel security, joiner mover leaver, contractors, roles and responsibilities]
  related: ["iso-27001:A.5.15", "nist-csf:GV.RR-04", "soc-2:CC6.2"]

- id: "164.308(a)(3)(ii)(A)"
  title: Authorization or supervision (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures to authorize or supervise workforce members who work with
    electronic protected health information (ePHI), or in places where it could be reached. This specification is
    addressable: implement it if reasonable and appropriate, or else record why not and adopt an equivalent measure
    where that is reasonable and appropriate.
  elements:
    - label: Staff are authorized or supervised
      wording: Anyone who works with ePHI, or in areas where it can be accessed, is authorized by a manager or works under supervision.
      cues: [supervised, supervisor approval, manager authorizes, authorized personnel, manager approval]
  criticality: medium
  documents: [access-control-policy, hr-security-policy]
  evidence:
    - Manager approvals
    - Supervision rules for maintenance and cleaning staff
  fix: Decide who may authorize work near ePHI and who must be supervised.
  questions:
    - Must cleaners or interns be supervised around patient data?
    - Who signs off on a person working with electronic records?
    - Have chains of command and lines of authority been set?
    - Do staff know who supervises them?
    - Are maintenance personnel overseen where ePHI is accessible?
    - A student shadows our billing team. What oversight is needed?
  keywords: [oversight, janitor, trainee, reporting lines]
  related: ["iso-27001:A.5.4", "soc-2:CC6.2"]

- id: "164.308(a)(3)(ii)(B)"
  title: Workforce clearance procedure (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures for deciding that a workforce member's access to electronic
    protected health information (ePHI) is appropriate. This specification is addressable: implement it if reasonable
    and appropriate, or else record why not and adopt an equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule does not itself demand criminal background checks; they are one common way to clear someone for a sensitive role.
  elements:
    - label: Screening before access
      wording: Before receiving access to ePHI, workforce members are screened in proportion to their role, including [background and reference checks].
      cues: [background check, screening, clearance, reference check, vetting]
  criticality: medium
  documents: [hr-security-policy, access-control-policy]
  evidence:
    - Screening records for recent hires
    - Clearance criteria by role
  fix: Set the checks each role needs and finish them before accounts are issued.
  questions:
    - Are background checks required for staff who handle patient data?
    - Can a new hire start before vetting is finished?
    - Are applicants' employment and education references checked?
    - Is there a screening process for sensitive positions?
    - Do people in these jobs have the knowledge and skills for them?
    - Is suitability confirmed again when someone moves to a riskier role?
  keywords: [criminal record, pre-employment, exclusion list]
  related: ["iso-27001:A.6.1", "soc-2:CC1.4", "pci-dss:12.7"]

- id: "164.308(a)(3)(ii)(C)"
  title: Termination procedures (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures to end a person's access to electronic protected health
    information (ePHI) when their employment or other arrangement ends, or when a clearance decision calls for it. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule sets no number of hours for removing a leaver's access.
  elements:
    - label: Access ends on departure
      wording: When a workforce member leaves or no longer qualifies, we disable their accounts within [time] and recover keys, badges and devices.
      accepted: within 7 days
      cues: [revoke access, terminate access, disable accounts, offboarding, termination checklist, access removed]
  criticality: high
  documents: [hr-security-policy, access-control-policy]
  evidence:
    - Leaver list compared with account disable dates
    - Completed exit checklists
  fix: Have HR trigger same-day removal of accounts and recovery of badges and devices.
  questions:
    - How quickly must we cut off a former employee's access?
    - A fired nurse can still log in. What should have happened?
    - Are there procedures for recovering keys, badges and tokens from leavers?
    - Are accounts deactivated promptly when someone resigns?
    - Are voluntary and involuntary departures handled separately?
    - Is there an exit checklist that also covers contractors?
  keywords: [offboarding, deprovisioning, leaver, ex-employee]
  related: ["iso-27001:A.6.5", "iso-27001:A.5.18", "soc-2:CC6.2"]

- id: "164.308(a)(4)"
  title: Information access management
  theme: administrative
  requirement: >-
    A covered entity or business associate must have policies and procedures for authorizing access to electronic
    protected health information (ePHI) that agree with the Privacy Rule, including its minimum necessary limit.
    Isolating a clearinghouse is required; access authorization and access establishment and modification are
    addressable.
  elements:
    - label: Access limited to the minimum necessary
      wording: Access to ePHI is authorized by role and limited to the minimum necessary for the person's work.
      cues: [minimum necessary, role based access, least privilege, need to know]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Role-to-permission matrix
    - Access management policy
  fix: Map each role to the least ePHI it needs and grant access only from that map.
  questions:
    - Do we need role-based access to patient records?
    - Should the front desk be able to open clinical notes?
    - Are access rules consistent with the minimum necessary standard?
    - Has the organization decided whether access is granted by identity, role or location?
    - Are duties separated so that each person gets only what the job needs?
    - Have existing access measures been evaluated against the Privacy Rule?
  keywords: [RBAC, IAM, entitlements, segregation of duties]
  related: ["iso-27001:A.5.15", "nist-csf:PR.AA-05", "soc-2:CC6.3", "pci-dss:7.2"]

- id: "164.308(a)(4)(ii)(A)"
  title: Isolating clearinghouse functions (required)
  theme: administrative
  requirement: >-
    A health care clearinghouse that belongs to a larger organization must have policies and procedures that shield its
    electronic protected health information (ePHI) from unauthorized access by the rest of that organization. This
    specification is required.
  elements:
    - label: Clearinghouse data kept apart
      wording: Any clearinghouse function keeps its ePHI separate from the rest of the organization; [state if there is none].
      cues: [clearinghouse, isolate clearinghouse, clearinghouse separate, larger organization]
  onlyIf: a health care clearinghouse is part of a larger organization
  criticality: low
  documents: [manual]
  evidence:
    - Diagram showing the separation
    - Statement that no clearinghouse function exists
  fix: Separate the clearinghouse's systems and staff from the parent, or record that you have none.
  questions:
    - Can a parent company see its clearinghouse's data?
    - Does the isolation duty apply if we are only a clinic?
    - Has the organization determined whether any part of it is a clearinghouse?
    - Does the clearinghouse share hardware, staff or space with the larger organization?
    - Is there a separate network for the clearinghouse?
    - Are clearinghouse staff trained not to pass data to other divisions?
  keywords: [segmentation, subsidiary, claims switch]
  related: ["iso-27001:A.8.22"]

- id: "164.308(a)(4)(ii)(B)"
  title: Access authorization (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs policies and procedures for granting access to electronic protected
    health information (ePHI), whether through a workstation, transaction, program, process or other means. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Access granted on approval
      wording: Access to systems holding ePHI is granted only on a documented request approved by [role].
      cues: [access request, access approved, grant access, access authorization, request form]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Approved access requests
    - List of approvers for each system
  fix: Require a recorded request and the system owner's approval before any access is granted.
  questions:
    - Who should approve access to the health record system?
    - A vendor engineer wants a login. How do we grant it?
    - Are there documented procedures for granting access?
    - Is it clear who has authority to give out privileges?
    - Are the criteria for granting access written down for each application?
    - Is remote or outside access approved before it is enabled?
  keywords: [provisioning, system owner, privileged access]
  related: ["iso-27001:A.5.18", "nist-csf:PR.AA-05", "soc-2:CC6.2"]

- id: "164.308(a)(4)(ii)(C)"
  title: Access establishment and modification (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs policies and procedures to set up, document, review and change each
    user's access rights in line with its authorization policies. This specification is addressable: implement it if
    reasonable and appropriate, or else record why not and adopt an equivalent measure where that is reasonable and
    appropriate.
  elements:
    - label: Rights set up and changed with the role
      wording: User access rights are documented when established and modified when the user's role changes.
      cues: [modify access, role change, access provisioning, transfer access, establish access]
    - label: Periodic review of rights
      wording: "[Role] reviews user access rights every [interval] and removes those no longer needed."
      accepted: every 12 months
      cues: [access review, review accounts, recertification, review privileges]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Access review results
    - Change tickets for transferred staff
  fix: Review all user rights on a schedule and adjust them at every transfer.
  questions:
    - Do we need periodic user access reviews?
    - A nurse moved to billing and kept her old permissions. Is that a problem?
    - Are each user's rights documented?
    - Do managers regularly confirm that the list of authorized users is still valid?
    - Are there procedures for changing privileges after a transfer?
    - Are account creation and changes recorded?
  keywords: [recertification, privilege creep, movers]
  related: ["iso-27001:A.5.18", "nist-csf:PR.AA-05", "soc-2:CC6.3"]

- id: "164.308(a)(5)"
  title: Security awareness and training
  theme: administrative
  requirement: >-
    A covered entity or business associate must run a security awareness and training program for its whole workforce,
    management included. Its four specifications are addressable: reminders, malware protection, log-in monitoring and
    password management.
  points:
    - text: The rule does not say that security training must be annual; training at hire and every year is common practice.
  elements:
    - label: Security training for everyone
      wording: All workforce members, including management, complete security awareness training at hire and every [interval].
      accepted: every 12 months
      cues: [security awareness, security training, awareness training, HIPAA training, training program]
  criticality: high
  documents: [training-plan, hr-security-policy]
  evidence:
    - Completion records including executives
    - Course content
  fix: Train everyone at hire and on a set cycle, and chase those who have not completed it.
  questions:
    - Is annual security training mandatory?
    - Do executives and doctors have to take the awareness course?
    - Has the organization assessed training needs for each audience?
    - Is there an approved training strategy and plan, with a schedule?
    - Have suitable materials and delivery methods been chosen?
    - Has every employee been trained on their security responsibilities, and is attendance tracked?
    - Is the course evaluated and kept current as threats change?
  keywords: [phishing simulation, e-learning, education, onboarding, social engineering]
  related: ["iso-27001:A.6.3", "nist-csf:PR.AT-01", "soc-2:CC2.2", "pci-dss:12.6"]

- id: "164.308(a)(5)(ii)(A)"
  title: Security reminders (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs to give its workforce periodic security updates. This specification is
    addressable: implement it if reasonable and appropriate, or else record why not and adopt an equivalent measure
    where that is reasonable and appropriate.
  elements:
    - label: Periodic updates to staff
      wording: We send the workforce security reminders and updates every [interval] and when new threats arise.
      accepted: every 12 months
      cues: [security reminders, security updates workforce, newsletter, awareness posters, refresher]
  criticality: low
  documents: [training-plan]
  evidence:
    - Dated reminders
    - Awareness calendar
  fix: Send a short security reminder on a fixed cycle and keep copies.
  questions:
    - Do we have to send staff security tips between courses?
    - Do posters and newsletters count as awareness?
    - Are periodic updates given to the workforce?
    - Are staff alerted to new scams?
    - Are copies of bulletins kept?
    - Is security a recurring topic at staff meetings?
  keywords: [bulletin, awareness campaign, screensaver]
  related: ["iso-27001:A.6.3", "nist-csf:PR.AT-01"]

- id: "164.308(a)(5)(ii)(B)"
  title: Protection from malicious software (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures to guard against, detect and report malicious software. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Malware prevented and detected
      wording: Systems run up-to-date anti-malware software that blocks and detects malicious software.
      cues: [antivirus, anti-malware, malicious software, malware, virus, EDR]
    - label: Suspected malware reported
      wording: Staff are taught to recognize suspected malware and report it to [role] at once.
      cues: [report malware, report virus, report suspicious, malware alert, phishing report]
  criticality: high
  documents: [endpoint-policy, training-plan]
  evidence:
    - Anti-malware coverage report
    - Training material on malware
  fix: Deploy managed anti-malware on every device and teach staff how to report an infection.
  questions:
    - Is antivirus software required?
    - What should we have in place against ransomware?
    - Are there procedures for detecting and reporting viruses?
    - Are staff trained on suspicious attachments and downloads?
    - Are signatures kept up to date?
    - Do employees understand why patches must be applied promptly?
  keywords: [ransomware, trojan, spyware, endpoint protection]
  related: ["iso-27001:A.8.7", "nist-csf:DE.CM-09", "soc-2:CC6.8", "pci-dss:5.2"]

- id: "164.308(a)(5)(ii)(C)"
  title: Log-in monitoring (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures to watch log-in attempts and report discrepancies. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule sets no number of failed attempts after which an account must lock.
  elements:
    - label: Log-in attempts monitored
      wording: We monitor log-in attempts, lock accounts after [number] failures and report discrepancies to [role].
      accepted: at most 10 attempts
      cues: [failed login, login attempts, log-in attempts, account lockout, unsuccessful logon]
  criticality: medium
  documents: [logging-monitoring-policy, access-control-policy]
  evidence:
    - Failed log-in alerts
    - Lockout settings
  fix: Alert on repeated failed or unusual sign-ins and name who follows up.
  questions:
    - Do we have to track failed sign-ins?
    - After how many wrong passwords must an account lock?
    - Are unsuccessful log-on attempts monitored?
    - Do users know how to report a sign-in that was not theirs?
    - Are lockouts investigated?
    - Someone tried an account all night from abroad. Should we have noticed?
  keywords: [brute force, lockout, credential stuffing]
  related: ["iso-27001:A.8.5", "nist-csf:DE.CM-03", "soc-2:CC7.2"]

- id: "164.308(a)(5)(ii)(D)"
  title: Password management (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures for creating, changing and safeguarding passwords. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  points:
    - text: The rule sets no minimum password length, complexity or expiry period, so a 90-day change is not a HIPAA requirement.
  elements:
    - label: Rules for creating and changing passwords
      wording: Passwords must have at least [number] characters and be changed [when], including on suspected compromise.
      accepted: at least 8 characters
      cues: [password length, password characters, password complexity, change password, strong password]
    - label: Passwords kept secret
      wording: Passwords must not be shared, written down or stored in readable form.
      cues: [share password, password confidential, password manager, passwords hashed, written down]
  criticality: high
  documents: [password-policy, access-control-policy]
  evidence:
    - Password standard
    - System password settings
  fix: Publish rules for choosing, changing and storing passwords, and enforce them in each system.
  questions:
    - What are the password requirements?
    - Must passwords be changed every 90 days?
    - Are there procedures for creating and resetting passwords?
    - Are staff trained not to share or write down credentials?
    - Are default passwords changed?
    - Can we use a password manager?
  keywords: [passphrase, rotation, expiry, sticky note]
  related: ["iso-27001:A.5.17", "nist-csf:PR.AA-01", "pci-dss:8.3"]

- id: "164.308(a)(6)"
  title: Security incident procedures
  theme: administrative
  requirement: >-
    A covered entity or business associate must have policies and procedures for dealing with security incidents. Its
    one specification, response and reporting, is required.
  points:
    - ref: "164.304"
      text: A security incident is any attempt, successful or not, to access, use, disclose, change or destroy information without authority, or to interfere with a system's operation.
  elements:
    - label: A documented incident procedure
      wording: We maintain an incident response plan that defines security incidents and names who handles them.
      cues: [incident response, security incident, incident management, response team]
  criticality: critical
  documents: [incident-response-plan]
  mandatory:
    - Security incident procedures
  evidence:
    - Incident response plan
    - Team roster and exercise notes
  fix: Write a plan that defines an incident, names the team and says how to reach it at any hour.
  questions:
    - Do we need an incident response plan?
    - What counts as a security incident?
    - Has the organization set up a response team with defined roles?
    - Has it determined how it will respond to each likely type of attack?
    - Is there a contact list for management, law enforcement and the media?
    - Are the procedures tested and updated with lessons learned?
    - Does the team have the tools and training it needs?
  keywords: [CSIRT, SIRT, playbook, cyberattack]
  related: ["iso-27001:A.5.24", "nist-csf:RS.MA-01", "soc-2:CC7.4", "pci-dss:12.10"]

- id: "164.308(a)(6)(ii)"
  title: Incident response and reporting (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must identify and respond to suspected or known security incidents, limit
    their harm as far as practicable, and document each incident and its outcome. This specification is required.
  points:
    - ref: "164.402"
      text: Not every incident is a reportable breach; that depends on whether protected health information was compromised.
  elements:
    - label: Incidents identified and reported
      wording: Workforce members report suspected security incidents immediately to [role], who assesses and responds to them.
      cues: [report incident, identify incident, suspected incident, incident triage, escalate incident]
    - label: Harm contained
      wording: We contain each incident, mitigate its harmful effects and restore affected systems.
      cues: [containment, mitigate incident, eradication, isolate affected, harmful effects]
    - label: Incidents and outcomes documented
      wording: Every incident and its outcome are recorded in the incident log.
      cues: [incident log, document incident, incident record, lessons learned, post-incident]
  criticality: critical
  documents: [incident-response-plan]
  mandatory:
    - Records of security incidents and their outcomes
  evidence:
    - Incident log
    - Post-incident reports
  fix: Give staff one reporting channel and record every incident with its containment and outcome.
  questions:
    - What must we do when we suspect we have been hacked?
    - Ransomware just locked a server. What are the first duties?
    - Do staff know how and to whom to report suspicious events?
    - Are incidents and their outcomes documented?
    - Are there procedures to contain damage and preserve evidence?
    - Are incidents prioritized and analyzed for weaknesses to fix?
  keywords: [forensics, triage, root cause, intrusion]
  related: ["iso-27001:A.5.26", "nist-csf:RS.MI-01", "soc-2:CC7.4"]

- id: "164.308(a)(7)"
  title: Contingency plan
  theme: administrative
  requirement: >-
    A covered entity or business associate must have policies and procedures for responding to an emergency, such as
    fire, vandalism, system failure or natural disaster, that damages systems holding electronic protected health
    information (ePHI). Plans for data backup, disaster recovery and emergency mode operation are required; testing and
    criticality analysis are addressable.
  elements:
    - label: A plan for emergencies
      wording: We maintain a contingency plan, with roles and activation criteria, for emergencies that damage systems containing ePHI.
      cues: [contingency plan, business continuity, continuity plan, disaster recovery]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - Contingency plan
  evidence:
    - Approved contingency plan
    - Call tree and activation criteria
  fix: Adopt one plan covering backup, recovery and emergency operation, and say who activates it.
  questions:
    - Do we need a business continuity plan?
    - How should we prepare our systems for a hurricane or fire?
    - Has the organization defined the objectives, scope and roles of its emergency planning?
    - Have preventive measures been identified for each scenario that could interrupt a critical service?
    - Is the recovery strategy feasible and funded?
    - Is it clear who activates the plan and who must be called?
  keywords: [BCP, outage, flood, resilience, UPS, generator]
  related: ["iso-27001:A.5.30", "nist-csf:ID.IM-04", "soc-2:A1.2", "iso-22301:8.4.4"]

- id: "164.308(a)(7)(ii)(A)"
  title: Data backup plan (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must have working procedures to make and keep exact copies of electronic
    protected health information (ePHI) that can be retrieved. This specification is required.
  points:
    - text: The rule sets no backup frequency and does not name off-site storage; both follow from the risk analysis.
  elements:
    - label: Regular backups
      wording: We back up all ePHI every [interval] as exact copies.
      accepted: every 1 month
      cues: [backup, backed up, exact copies, snapshots, replication]
    - label: Copies can be retrieved
      wording: Backups are stored securely at [separate location] and test restores confirm that they can be retrieved.
      cues: [test restore, offsite backup, retrievable, backup verified, backup stored]
  criticality: critical
  documents: [backup-policy, continuity-plan]
  mandatory:
    - Data backup plan
  evidence:
    - Backup job reports
    - Restore test results
  fix: Back up every system with ePHI, keep a copy apart from production and test a restore.
  questions:
    - How often must patient data be backed up?
    - Must copies be kept off site?
    - Are retrievable exact copies of ePHI maintained?
    - Do backups cover every system, including imaging and email?
    - Is someone assigned to check failed jobs?
    - Has a restore been tried?
  keywords: [tape, immutable, cloud backup, RPO]
  related: ["iso-27001:A.8.13", "nist-csf:PR.DS-11", "soc-2:A1.2"]

- id: "164.308(a)(7)(ii)(B)"
  title: Disaster recovery plan (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must have procedures for restoring lost data, and carry them out when needed.
    This specification is required.
  points:
    - text: The rule in force sets no recovery time, such as 72 hours.
  elements:
    - label: Procedures to restore data
      wording: After a disaster, [team] restores lost data and systems from backups within [time], following documented recovery steps.
      cues: [disaster recovery, restore data, recovery procedures, recovery phase, failover]
  criticality: critical
  documents: [continuity-plan]
  mandatory:
    - Disaster recovery plan
  evidence:
    - Recovery runbooks
    - Record of the last recovery or drill
  fix: Write step-by-step restoration instructions for each system and keep a copy off site.
  questions:
    - How fast must we restore systems after an outage?
    - Our data center flooded. What should be ready to get records back?
    - Are there documented procedures to restore lost data?
    - Is an alternate processing site arranged?
    - Is a copy of the recovery steps available away from the main site?
    - Are agreements in place with suppliers needed for recovery?
  keywords: [DRP, RTO, hot site, rebuild]
  related: ["iso-27001:A.5.30", "nist-csf:RC.RP-01", "soc-2:CC7.5"]

- id: "164.308(a)(7)(ii)(C)"
  title: Emergency mode operation plan (required)
  theme: administrative
  requirement: >-
    A covered entity or business associate must have procedures that keep the critical business processes protecting
    electronic protected health information (ePHI) running while it operates in emergency mode. This specification is
    required.
  elements:
    - label: Security continues during an emergency
      wording: In emergency mode we continue critical business processes and keep ePHI protected by [downtime procedures].
      cues: [emergency mode, downtime procedures, continue critical, alternate site, continuity of operations]
  criticality: high
  documents: [continuity-plan]
  mandatory:
    - Emergency mode operation plan
  evidence:
    - Downtime procedures
    - List of safeguards that must keep running
  fix: Decide how access control and record handling continue when power, premises or systems are lost.
  questions:
    - How do we keep data secure while systems are down?
    - Are safeguards suspended during a crisis?
    - Are there procedures to continue critical processes in an emergency?
    - Are manual workarounds defined?
    - Have the people and facilities needed during a disruption been identified?
    - The power is out and we are charting by hand. What plan applies?
  keywords: [downtime, degraded operation, COOP]
  related: ["iso-27001:A.5.29", "nist-csf:PR.IR-03"]

- id: "164.308(a)(7)(ii)(D)"
  title: Contingency plan testing and revision (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs procedures to test its contingency plans periodically and revise them.
    This specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Plans tested
      wording: We test the contingency plan every [interval] by tabletop exercise or technical recovery test.
      accepted: every 12 months
      cues: [test plan, tabletop, recovery test, exercise, drill]
    - label: Plans revised
      wording: The plan is revised after each test and after significant changes.
      cues: [revise plan, update plan, lessons learned, plan maintenance]
  criticality: medium
  documents: [continuity-plan]
  evidence:
    - Exercise reports
    - Plan revision history
  fix: Schedule a recovery exercise and update the plan from what it shows.
  questions:
    - How often should we test disaster recovery?
    - Is a tabletop exercise enough?
    - Is the contingency plan exercised on a set cycle?
    - Are test results documented and used to revise it?
    - Have people with recovery roles been trained in them?
    - Do outside providers take part in drills?
  keywords: [simulation, walkthrough, failover test]
  related: ["iso-27001:A.5.30", "soc-2:A1.3", "iso-22301:8.5"]

- id: "164.308(a)(7)(ii)(E)"
  title: Applications and data criticality analysis (addressable)
  theme: administrative
  requirement: >-
    A covered entity or business associate needs to rank how critical its applications and data are, to support the rest
    of its contingency plan. This specification is addressable: implement it if reasonable and appropriate, or else
    record why not and adopt an equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Systems ranked by criticality
      wording: We rank applications and data by criticality to set the order and time of recovery.
      cues: [criticality, business impact analysis, critical systems, recovery priority, critical applications]
  criticality: medium
  documents: [continuity-plan]
  evidence:
    - Ranked application list
    - Business impact analysis
  fix: Rank each application by how long you can do without it and restore in that order.
  questions:
    - Which systems should be restored first?
    - Do we need a business impact analysis?
    - Have the critical services, applications and data been identified?
    - How long can each operation tolerate disruption?
    - What hardware, software and people are vital to daily work?
    - Has the effect of losing each service been assessed?
  keywords: [BIA, maximum tolerable downtime, tiering]
  related: ["nist-csf:ID.AM-05", "iso-22301:8.2.2"]

- id: "164.308(a)(8)"
  title: Evaluation
  theme: administrative
  requirement: >-
    A covered entity or business associate must periodically evaluate, both technically and non-technically, how far its
    security policies and procedures meet the Security Rule. It must evaluate again when environmental or operational
    changes affect the security of electronic protected health information (ePHI).
  points:
    - text: The evaluation may be done in-house; the rule requires no outside auditor, penetration test, fixed interval or HIPAA certification.
  elements:
    - label: Periodic technical and non-technical evaluation
      wording: Every [interval] we evaluate our technical and non-technical safeguards against the Security Rule and record the findings.
      accepted: every 3 years
      cues: [periodic evaluation, compliance audit, security assessment, internal audit, penetration test, nontechnical]
    - label: Evaluation after change
      wording: We repeat the evaluation after environmental or operational changes that affect ePHI.
      cues: [operational changes, significant change, environmental changes, re-evaluate]
  criticality: high
  documents: [internal-audit-procedure, information-security-policy]
  evidence:
    - Evaluation report with corrective actions
    - Scan or penetration test results
  fix: Schedule a review against each standard and add triggers such as a new system, site or merger.
  questions:
    - Is there an official certification, or a mandatory audit?
    - Do we need penetration testing?
    - Has the organization decided whether internal staff or outside assessors will evaluate it?
    - Are there metrics and checklists covering every standard?
    - Was the information needed for the assessment gathered in advance, with management's support?
    - Are findings and recommended corrections documented?
    - Is the assessment repeated periodically and after new technology or other changes?
  keywords: [gap assessment, self-assessment, pen test, certified, vulnerability scan]
  related: ["iso-27001:9.2", "iso-27001:A.5.35", "nist-csf:ID.IM-01", "soc-2:CC4.1"]

- id: "164.308(b)(1)"
  title: Assurances from business associates
  theme: administrative
  requirement: >-
    A covered entity may let a business associate create, receive, keep or send electronic protected health information
    (ePHI) for it only after getting satisfactory assurances that the information will be properly safeguarded. A
    business associate must get the same assurances from its subcontractors.
  points:
    - ref: "164.308(b)(1)"
      text: The covered entity need not get assurances from its business associate's subcontractors itself.
  elements:
    - label: Assurances before a vendor handles ePHI
      wording: No vendor or subcontractor may handle ePHI for us until it has given satisfactory assurances that it will safeguard the information.
      cues: [business associate, satisfactory assurances, vendor safeguard, third party ePHI, BAA]
  criticality: critical
  documents: [supplier-policy]
  evidence:
    - Register of business associates
    - Vendor security reviews
  fix: List every vendor that touches ePHI and block access until its assurances are on file.
  questions:
    - Can we store patient data with a cloud provider?
    - Are we responsible for checking our vendor's subcontractors?
    - Has the organization identified all of its business associates?
    - Is someone responsible for coordinating vendor agreements?
    - Is there a process for measuring a vendor's security performance and ending the contract if it falls short?
    - Have the outsourced functions that involve ePHI been listed?
  keywords: [third-party risk, outsourcing, hosting, SaaS, due diligence]
  related: ["iso-27001:A.5.19", "nist-csf:GV.SC-06", "soc-2:CC9.2", "gdpr:Art. 28"]

- id: "164.308(b)(3)"
  title: Written contract or other arrangement (required)
  theme: administrative
  requirement: >-
    A business associate's assurances about electronic protected health information (ePHI) must be recorded in a written
    contract or other arrangement that meets 164.314(a). This specification is required.
  elements:
    - label: Signed agreement on file
      wording: We sign a written business associate agreement with each such vendor before sharing ePHI.
      cues: [business associate agreement, BAA, written contract, signed agreement]
  criticality: critical
  documents: [supplier-policy]
  mandatory:
    - Business associate agreements
  evidence:
    - Signed agreements matched to the vendor list
    - Contract renewal log
  fix: Match the vendor list against signed agreements and close each gap.
  questions:
    - Is a vendor's verbal promise or SOC 2 report enough without a BAA?
    - Our IT provider never signed anything. Is that a violation?
    - Is a written agreement in place with each business associate?
    - Are agreements executed before access begins?
    - Are existing contracts updated when services change?
    - Do agreements set out roles and security responsibilities?
  keywords: [BAA, signature, paperwork]
  related: ["iso-27001:A.5.20", "nist-csf:GV.SC-05", "gdpr:Art. 28"]
