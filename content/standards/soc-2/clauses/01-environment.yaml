- id: CC1.1
  title: Integrity and ethical values
  theme: environment
  requirement: >-
    The organisation must show that it is committed to integrity and ethics: leaders set the tone, standards of conduct
    are defined for staff and contractors, and departures from them are dealt with promptly.
  elements:
    - label: Standards of conduct
      wording: All employees and contractors accept our code of conduct when they join.
      cues: [code of conduct, ethics, integrity, employee handbook]
    - label: Violations dealt with
      wording: Breaches of the code are investigated and may lead to disciplinary action.
      cues: [disciplinary, violations investigated, misconduct, sanctions]
  criticality: high
  documents: [code-of-conduct]
  evidence: [Signed acknowledgements, Records of conduct cases]
  fix: Publish a code of conduct and collect an acknowledgement from everyone.
  questions:
    - Do we need a code of conduct?
    - How do we show tone at the top?
    - Must contractors sign the handbook?
    - What proves that we act on misconduct?
  keywords: [culture, honesty]
  related: ["sox:COSO-1", "iso-27001:A.5.4", "nist-csf:GV.RR-01"]

- id: CC1.2
  title: Independent board oversight
  theme: environment
  requirement: >-
    The board must be independent of management and oversee how internal control is built and how it performs, with
    enough expertise to question it.
  points:
    - { text: "A small company without a formal board can often rely on owners or an advisory body that gives equivalent oversight; agree this with the auditor." }
  elements:
    - label: Board oversight
      wording: The board, which includes independent members, reviews security and internal control every [interval].
      accepted: every 12 months
      cues: [board of directors, independent directors, audit committee, board oversight]
  criticality: medium
  documents: [roles-and-responsibilities, management-review]
  evidence: [Board charter and biographies, Minutes covering security]
  fix: Put security on the board's agenda and minute the discussion.
  questions:
    - Does a startup need a board of directors?
    - How involved must directors be in security?
    - Will the auditor ask for board minutes?
    - Do we need outside directors?
  keywords: [governance, advisory board]
  related: ["sox:COSO-2", "nist-csf:GV.OV-01"]

- id: CC1.3
  title: Structure, reporting lines and authority
  theme: environment
  requirement: >-
    Management, overseen by the board, must set the structures, reporting lines, authority and responsibilities needed
    to meet the organisation's objectives, including for work done by outside parties.
  elements:
    - label: Defined roles
      wording: Our organisation chart and job descriptions define reporting lines and security responsibilities.
      cues: [organization chart, reporting lines, roles responsibilities, job descriptions]
  criticality: medium
  documents: [roles-and-responsibilities, information-security-policy]
  evidence: [Current organisation chart, Role descriptions]
  fix: Publish an organisation chart and name the owner of security.
  questions:
    - Do we need an org chart?
    - Who should the security lead report to?
    - Must job descriptions mention security?
    - How do we document who decides what?
  keywords: [RACI, CISO]
  related: ["sox:COSO-3", "iso-27001:A.5.2", "nist-csf:GV.RR-02"]

- id: CC1.4
  title: Hiring and developing competent people
  theme: environment
  requirement: >-
    The organisation must attract, develop and keep people who are competent for their roles. This usually means
    checking backgrounds and skills before hire, training and planning for succession.
  elements:
    - label: Candidates checked
      wording: We check each candidate's background and qualifications before hire.
      cues: [background check, screening, reference checks, qualifications]
    - label: Skills maintained
      wording: Personnel receive the training that their role needs, and their competence is evaluated every [interval].
      accepted: every 12 months
      cues: [training, competence, skills, professional development]
  criticality: high
  documents: [hr-security-policy, training-plan]
  evidence: [Screening records for sampled hires, Training records]
  fix: Complete screening before the start date and keep the result.
  questions:
    - Are background checks required?
    - How do we prove that staff are qualified?
    - Must contractors be vetted too?
    - Do we need succession plans?
  keywords: [recruitment, onboarding]
  related: ["sox:COSO-4", "iso-27001:A.6.1", "nist-csf:GV.RR-04"]

- id: CC1.5
  title: Holding people accountable
  theme: environment
  requirement: >-
    People must be held to account for their control responsibilities, through performance measures, incentives and
    discipline, with attention to pressures that tempt them to cut corners.
  elements:
    - label: Accountability
      wording: Control responsibilities are assessed in performance reviews, and policy violations lead to disciplinary action.
      cues: [performance review, disciplinary, accountable, performance evaluation]
  criticality: medium
  documents: [hr-security-policy, code-of-conduct]
  evidence: [Completed appraisals, Disciplinary procedure]
  fix: Include control duties in appraisals and state the consequences of neglect.
  questions:
    - Do we need annual performance reviews?
    - What should happen when someone ignores policy?
    - Is a disciplinary process required?
    - Can bonuses undermine controls?
  keywords: [appraisal, sanctions]
  related: ["sox:COSO-5", "iso-27001:A.6.4"]
