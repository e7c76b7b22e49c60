- id: A.6.1
  title: Screening
  theme: people
  requirement: >-
    Check the background of everyone before they join, and again over time, within the law and in proportion to the
    role, the information they will see and the risk.
  points:
    - text:
        A criminal record or credit check is not required for everyone; identity, references and qualifications are the
        usual base, with more for sensitive roles where lawful.
    - text:
        Contractors are included, usually through a term in their supplier's contract; if a check is late, limit access
        until it is done.
  elements:
    - label: Checks before joining
      wording:
        Background checks of identity, references and qualifications are completed before employees and contractors
        start.
      cues: [background check, screening, vetting, reference check, criminal record, pre-employment]
    - label: Proportionate and repeated
      wording: The depth of checks depends on the role's risk and local law, and they are repeated for sensitive roles.
      cues: [sensitive roles, proportionate checks, rescreening, checks repeated, enhanced checks, permitted by law]
  criticality: high
  documents: [hr-security-policy]
  evidence:
    - Screening criteria by role
    - Completed checks for recent hires
  fix: Define the checks for each type of role and make their completion a condition of access.
  questions:
    - Do we have to run background checks on new hires?
    - Are criminal record checks mandatory?
    - Must contractors be vetted too?
    - Can someone start before their references come back?
  keywords: [DBS, BGV, right to work, recruitment, candidate verification]
  related: [nist-csf:GV.RR-04, pci-dss:12.7, soc-2:CC1.4, hipaa:164.308(a)(3)]

- id: A.6.2
  title: Terms and conditions of employment
  theme: people
  requirement: >-
    Employment contracts must set out the security responsibilities of both the worker and the organisation.
  points:
    - text:
        The contract may refer to policies or a handbook instead of repeating them, and should be agreed before access is
        given.
  elements:
    - label: Security duties in contracts
      wording: Employment contracts state each person's security responsibilities and are signed before access is granted.
      cues:
        [
          employment contract,
          terms of employment,
          employment agreement,
          conditions of employment,
          offer letter,
          contractor agreement,
        ]
  criticality: medium
  documents: [hr-security-policy]
  evidence:
    - Contract template with security terms
    - Signed contracts for a sample of staff
  fix: Add a clause on security duties, policy compliance and consequences to every contract template.
  questions:
    - What security wording belongs in an employment contract?
    - Is a reference to the staff handbook enough?
    - Must freelancers sign security terms?
    - Do we need to amend existing staff contracts?
  keywords: [offer letter, handbook, hiring paperwork]
  related: [nist-csf:GV.RR-04, soc-2:CC1.1, hipaa:164.308(a)(3)]

- id: A.6.3
  title: Information security awareness, education and training
  theme: people
  requirement: >-
    Give staff, and relevant outsiders, security awareness and training that fits their job, with regular updates on the
    policies and procedures that affect them.
  points:
    - text: The standard does not prescribe annual training or phishing simulations; training at induction with a yearly
        refresher is common practice.
    - text: Guidance expects understanding to be assessed, and technical staff to get training specific to their role.
  elements:
    - label: Everyone is trained
      wording: All employees and contractors complete security awareness training when they join.
      cues: [awareness training, security training, induction, onboarding training, awareness program]
    - label: Refreshed regularly
      wording: Training is refreshed at least [frequency] and when policies or threats change.
      accepted: every 12 months
      cues: [refresher, annual training, training annually, phishing simulation, regular training, periodic training]
    - label: Suited to the role
      wording: People in specialist roles receive training specific to their job, and completion is recorded.
      cues:
        [
          role based training,
          role specific,
          specialised training,
          specialized training,
          training records,
          training completion,
        ]
  criticality: critical
  documents: [training-plan, hr-security-policy, information-security-policy]
  evidence:
    - Completion records
    - Course content and test or phishing results
  fix: Train everyone at induction, schedule refreshers, add modules for high-risk roles and chase non-completion.
  questions:
    - How often do employees need security training?
    - Are phishing simulations mandatory?
    - What should awareness training cover?
    - Do contractors have to take our security course?
  keywords: [e-learning, LMS, social engineering, phishing test]
  related: [nist-csf:PR.AT-01, pci-dss:12.6, hipaa:164.308(a)(5), soc-2:CC1.4]

- id: A.6.4
  title: Disciplinary process
  theme: people
  requirement: >-
    Have a formal process, known to staff, for acting against people who break security policy. It should establish the
    facts first and respond in proportion.
  points:
    - text:
        The ordinary HR disciplinary procedure is enough if it covers security violations; dismissal is not a required
        outcome.
  elements:
    - label: Violations lead to formal action
      wording: Violations of security policy are investigated and may lead to disciplinary action, up to termination.
      cues: [disciplinary, sanctions, dismissal, violation termination, misconduct]
  criticality: medium
  documents: [hr-security-policy, information-security-policy]
  evidence:
    - Disciplinary procedure that mentions security
    - Anonymised case records
  fix: Name security violations in the disciplinary procedure, with graded responses, and tell staff.
  questions:
    - What happens when an employee breaks a security rule?
    - Do we need a separate sanctions policy?
    - Can we use our normal HR procedure for violations?
    - Must we punish someone who keeps ignoring the policy?
  keywords: [enforcement, warning, misconduct, sanctions]
  related: [hipaa:164.308(a)(1), soc-2:CC1.5, nist-csf:GV.RR-04]

- id: A.6.5
  title: Responsibilities after termination or change of employment
  theme: people
  requirement: >-
    Define which security duties, such as confidentiality, continue after someone leaves or changes job, tell them so
    and enforce those duties.
  points:
    - text:
        Any security role that the person held should be handed to someone else; removing access is A.5.18 and returning
        equipment is A.5.11.
  elements:
    - label: Continuing duties communicated
      wording:
        Leavers are reminded in writing that confidentiality and other security obligations continue after employment
        ends.
      cues:
        [
          after termination,
          after employment,
          obligations continue,
          exit interview,
          survive termination,
          post-employment,
          remain in force,
        ]
  criticality: medium
  documents: [hr-security-policy]
  evidence:
    - Exit letters or checklists
    - Contract terms that survive termination
  fix: Add a written reminder of continuing duties and a handover of security roles to offboarding.
  questions:
    - Which obligations continue after an employee leaves?
    - What should an exit interview say about security?
    - Is a former contractor still bound by confidentiality?
    - What does HR offboarding need to cover?
  keywords: [resignation, exit letter, offboarding, handover]
  related: [nist-csf:GV.RR-04, hipaa:164.308(a)(3)]

- id: A.6.6
  title: Confidentiality or non-disclosure agreements
  theme: people
  requirement: >-
    Decide what confidentiality agreements you need, put them in writing, have staff and relevant outside parties sign
    them, and review their terms regularly.
  points:
    - text:
        A confidentiality clause in an employment or supplier contract can serve; a separate NDA is not required and no
        duration is set.
  elements:
    - label: Agreements signed
      wording: Employees, contractors and third parties sign a confidentiality agreement before accessing confidential
        information.
      cues: [NDA, non-disclosure, nondisclosure, confidentiality agreement, confidentiality clause]
    - label: Terms reviewed
      wording: Confidentiality agreements are reviewed at least [frequency] to check that they still meet our needs.
      accepted: every 3 years
      cues: [NDA reviewed, agreements reviewed, review confidentiality terms, NDA template]
  criticality: high
  documents: [hr-security-policy, supplier-policy]
  mandatory:
    - Confidentiality agreements, where this control applies
  evidence:
    - Signed agreements
    - Review record of the template
  fix: Make a signed confidentiality agreement a condition of access and put the template on a review cycle.
  questions:
    - Who needs to sign an NDA?
    - Is a confidentiality clause in the contract enough?
    - How long should an NDA last?
    - Must consultants sign before seeing our data?
  keywords: [NDA, secrecy undertaking, mutual NDA]
  related: [nist-csf:GV.RR-04, gdpr:Art. 28, soc-2:CC9.2]

- id: A.6.7
  title: Remote working
  theme: people
  requirement: >-
    Protect the information that people use, process or store when they work away from your premises. Cover the place
    they work in, the connection and the device.
  points:
    - text:
        A VPN is not named as a requirement, and home inspections are not needed; any secure access method that fits the
        risk will do.
  elements:
    - label: Secure remote connection
      wording: Remote workers connect through [VPN or other approved method] and avoid unsecured public Wi-Fi.
      cues: [VPN, remote access, public wi-fi, home network, secure connection]
    - label: Safe workplace
      wording: When working remotely, staff keep devices and papers secure and out of sight of family and the public.
      cues: [remote working, work from home, telework, family members, shoulder surfing, home office, public places]
  criticality: high
  documents: [remote-work-policy]
  evidence:
    - Remote working policy
    - Remote access configuration
  fix: Publish rules for home and travel covering networks, devices, privacy and papers.
  questions:
    - What security rules do we need for working from home?
    - Is a VPN required?
    - Can staff work from a cafe on public Wi-Fi?
    - We are fully remote; what must we show?
  keywords: [WFH, teleworking, hybrid work, coworking, working abroad]
  related: [soc-2:CC6.6, pci-dss:1.5, nist-csf:PR.AA-03]

- id: A.6.8
  title: Information security event reporting
  theme: people
  requirement: >-
    Give people an easy, well-known way to report security events that they see or suspect, and expect them to use it
    promptly.
  points:
    - text:
        No time limit is fixed for staff reports; weaknesses and near misses should be reported too, and staff should not
        try to prove a weakness by testing it.
  elements:
    - label: Duty to report promptly
      wording: All personnel must report suspected security incidents and weaknesses immediately.
      cues: [report incident, report suspected, report immediately, report suspicious, report lost stolen]
    - label: Reporting channel
      wording: Reports are made to [security mailbox, service desk or hotline].
      cues: [service desk, help desk, helpdesk, hotline, reporting channel, report security team, report email]
  criticality: high
  documents: [incident-response-plan, acceptable-use-policy, information-security-policy]
  evidence:
    - Published reporting instructions
    - Sample of staff reports
  fix: Set up one reporting channel, publicise it and acknowledge every report.
  questions:
    - How should staff report something suspicious?
    - I clicked a phishing link; whom do I tell?
    - How soon must an employee report a lost device?
    - Should near misses be reported?
  keywords: [report phishing button, hotline, speak up]
  related: [nist-csf:RS.MA-02, soc-2:CC2.2, hipaa:164.308(a)(6), pci-dss:12.10]
