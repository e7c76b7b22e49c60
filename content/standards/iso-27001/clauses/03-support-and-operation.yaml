- id: "7.1"
  title: Resources
  theme: support
  requirement: >-
    Work out what the ISMS needs in people, time, money and tools, and provide it, both to build the system and to keep
    it running and improving.
  points:
    - text: No minimum budget or headcount is set; auditors infer a shortage from overdue actions and missed audits or
        reviews.
  elements:
    - label: Resources provided
      wording: Management provides the budget, people and tools needed to run and improve the ISMS.
      cues: [provide resources, adequate resources, allocate resources, security budget, funding, necessary resources]
  criticality: medium
  documents: [information-security-policy]
  evidence:
    - Security budget
    - Resourcing decisions in management review minutes
  fix: Estimate the staff time and spending that the ISMS needs for the year and get it approved.
  questions:
    - Is there a minimum security budget?
    - How many people do we need to run an ISMS?
    - How do we show that security is adequately funded?
    - What if nobody has time for ISMS tasks?
  keywords: [headcount, staffing, funding, investment]
  related: [nist-csf:GV.RR-03, iso-9001:7.1, iso-42001:7.1]

- id: "7.2"
  title: Competence
  theme: support
  requirement: >-
    Define the competence needed by people whose work affects security, make sure they have it through education,
    training or experience, and keep proof. Where there is a gap, close it and check that the action worked.
  points:
    - text: No certificate such as CISSP, Lead Implementer or Lead Auditor is required; experience can be enough.
    - text: Competence applies to contractors working under your control too, and gaps can be closed by mentoring,
        reassignment or hiring as well as courses.
  elements:
    - label: Competence requirements defined
      wording: We define the skills, qualifications and experience required for each role that affects security.
      cues: [competence requirements, competency, skills matrix, qualifications experience, required skills]
    - label: Gaps closed and recorded
      wording: Skill gaps are closed by training, whose effectiveness is evaluated, and records of competence are kept.
      cues: [training records, skill gaps, training needs, training effectiveness, certificates retained]
  criticality: high
  documents: [training-plan, hr-security-policy]
  mandatory:
    - Evidence of competence
  evidence:
    - Skills matrix
    - CVs, certificates and training records
  fix: Build a skills matrix for security roles, file proof for each person and plan training for the gaps.
  questions:
    - What qualifications does our security team need?
    - How do we prove that staff are skilled enough?
    - Is a Lead Implementer certificate required?
    - Do we need a skills matrix?
  keywords: [competency matrix, CISSP, CISM, CV, expertise]
  related: [nist-csf:PR.AT-02, soc-2:CC1.4, iso-9001:7.2, iso-42001:7.2]

- id: "7.3"
  title: Awareness
  theme: support
  requirement: >-
    Everyone working under your control must know the security policy, how their own work helps the ISMS, and what
    follows if they do not conform.
  points:
    - text:
        Auditors test awareness by asking ordinary staff, who need to know what the policy means for their job but not to
        recite it.
    - text: The training programme that builds awareness is control A.6.3.
  elements:
    - label: Staff know the policy and their part
      wording: All staff and contractors are made aware of the security policy and their own part in it.
      cues: [aware policy, security awareness, understand responsibilities, read understand, made aware]
    - label: Consequences known
      wording: Staff are told the consequences of failing to follow security requirements.
      cues: [consequences, non-compliance, disciplinary action, failure comply, policy violation]
  criticality: high
  documents: [training-plan, information-security-policy]
  evidence:
    - Induction material
    - Policy acknowledgements and quiz results
  fix: Cover the policy, each person's contribution and the consequences of ignoring it in induction and reminders.
  questions:
    - What must every employee know about the ISMS?
    - What will the auditor ask ordinary staff?
    - Do contractors have to know our security policy?
    - How does awareness differ from competence?
  keywords: [staff interviews, security culture, induction]
  related: [nist-csf:PR.AT-01, iso-9001:7.3, soc-2:CC2.2]

- id: "7.4"
  title: Communication
  theme: support
  requirement: >-
    Decide what needs to be communicated about the ISMS, inside and outside the organisation, and for each subject when,
    to whom and by what means.
  points:
    - text: A written communication plan is not compulsory, though a simple table is the usual proof.
  elements:
    - label: Communications determined
      wording: Our communication plan states what we communicate about security, when, to whom and through which channel.
      cues:
        [
          communication plan,
          communication matrix,
          internal external communication,
          communication channels,
          communicate stakeholders,
        ]
  criticality: low
  documents: [communication-plan]
  evidence:
    - Communication matrix
    - Samples of messages sent
  fix: Make a table of security messages with audience, timing, channel and sender.
  questions:
    - Do we need a security communication plan?
    - Who has to be told what about the ISMS?
    - What goes in a communication matrix?
    - How should we keep customers informed on security matters?
  keywords: [comms plan, newsletter, announcements]
  related: [soc-2:CC2.2, soc-2:CC2.3, iso-9001:7.4, nist-csf:RS.CO-03]

- id: "7.5"
  title: Documented information
  theme: support
  requirement: >-
    Keep the documents and records that the standard demands and those you find necessary (7.5.1), identify and approve
    them properly (7.5.2), and control their access, versions and retention (7.5.3).
  criticality: high
  questions:
    - What does documented information mean?
    - What is the difference between a document and a record?
  related: [iso-9001:7.5, iso-42001:7.5, hipaa:164.316(b)(1)]

- id: 7.5.1
  title: "Documented information: general"
  theme: support
  requirement: >-
    The ISMS must contain the documents and records that the standard calls for, plus whatever else you decide it needs
    in order to work. The amount can reflect your size, complexity and people's competence.
  points:
    - text:
        The mandatory documents are the scope (4.3), policy (5.2), risk assessment and treatment processes (6.1.2, 6.1.3),
        Statement of Applicability and risk treatment plan (6.1.3), and objectives (6.2).
    - text:
        The mandatory records cover competence (7.2), operation of processes (8.1), risk assessment and treatment results
        (8.2, 8.3), monitoring (9.1), internal audits (9.2.2), management reviews (9.3.3), and nonconformities and
        corrective actions (10.2).
    - text: A separate policy for each Annex A control is not required.
    - text: "Where they apply, Annex A controls add documents and records, chiefly the asset inventory (A.5.9), acceptable use rules (A.5.10), incident procedures (A.5.26), legal and contractual requirements (A.5.31), operating procedures (A.5.37), confidentiality agreements (A.6.6), configurations (A.8.9), backup policy (A.8.13), logs (A.8.15) and secure engineering principles (A.8.27)."
  elements:
    - label: ISMS documentation defined
      wording: The ISMS documentation consists of the policies, procedures and records listed in [document register].
      cues: [document register, ISMS documentation, documented information, master list, document hierarchy]
  criticality: high
  documents: [document-control-procedure]
  evidence:
    - Document register mapped to clauses
    - The mandatory documents themselves
  fix: List each required document and record with its owner and location, and write those that are missing.
  questions:
    - Which documents are mandatory for certification?
    - How much paperwork does a small company need?
    - Which records must we be able to show?
    - Do we need a policy for every control?
  keywords: [required documentation, document list, documentation checklist]
  related: [iso-9001:7.5, iso-42001:7.5, hipaa:164.316(b)(1)]

- id: 7.5.2
  title: Creating and updating documents
  theme: support
  requirement: >-
    Whenever an ISMS document is written or revised, identify it clearly, use a suitable format and medium, and have it
    reviewed and approved as fit for use.
  points:
    - text: Wet signatures, numbering schemes and templates are not required; a wiki page with a recorded approval conforms.
  elements:
    - label: Documents identified
      wording: Each document shows its title, owner, date and version or reference number.
      cues: [title date, reference number, version number, document template, document identifier]
    - label: Reviewed and approved
      wording: Documents are reviewed and approved by [role] before they are issued.
      cues: [reviewed approved, approval before issue, document approval, approver, sign off]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Documents showing owner, date and approver
    - Approval history
  fix: Give every document a header with title, owner, version, date and approver.
  questions:
    - Who must approve a new procedure before it is issued?
    - Do documents need a signature?
    - Can our policies live in a wiki?
    - What belongs in a document header?
  keywords: [template, Confluence, Notion, naming convention, electronic approval]
  related: [iso-9001:7.5, iso-42001:7.5]

- id: 7.5.3
  title: Control of documented information
  theme: support
  requirement: >-
    Control ISMS documents and records so that people can get the right one when they need it and it is safe from leaks,
    misuse and alteration. Cover distribution, access, storage, legibility, version control, retention and disposal.
  points:
    - text:
        The standard fixes no retention period for ISMS records; you set periods from legal, contractual and business
        needs.
    - text:
        Documents from outside that the ISMS relies on, such as standards and customer specifications, must be identified
        and controlled too.
  elements:
    - label: Available and protected
      wording:
        Current documents are stored in [repository], available to those who need them and protected from unauthorised
        change.
      cues: [document repository, read only, document access, documents stored, controlled copy]
    - label: Versions controlled
      wording: Changes are version controlled and obsolete documents are withdrawn.
      cues: [version control, revision history, obsolete, superseded, change history]
    - label: Retention and disposal
      wording: ISMS records are retained for [period] and then securely disposed of.
      cues: [retention period, records retained, archive, records disposal]
  criticality: medium
  documents: [document-control-procedure]
  evidence:
    - Version history and permissions of the repository
    - Retention rules for ISMS records
  fix: Keep one controlled repository with version history, restricted editing and retention periods.
  questions:
    - How do we stop people using outdated procedures?
    - Is version control required for policies?
    - How long must we keep ISMS records?
    - What do we do with documents of external origin?
  keywords: [document control, document management, SharePoint, obsolete copies]
  related: [iso-9001:7.5, iso-42001:7.5, hipaa:164.316(b)(1)]

- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Put your plans into practice: set criteria for the security processes, run them to those criteria and keep enough
    records to show it. Control planned changes, deal with the effects of unintended ones, and control whatever outside
    providers supply to the ISMS.
  points:
    - text:
        The 2022 edition added process criteria and widened "outsourced processes" to processes, products and services
        provided from outside.
  elements:
    - label: Processes run to criteria
      wording: Security processes are planned and carried out to defined criteria, and records show that they ran as planned.
      cues: [operational planning, process criteria, operational control, carried out planned, operating procedures]
    - label: Changes and outside providers controlled
      wording: We control planned changes, review unintended ones and oversee externally provided processes.
      cues: [unintended changes, planned changes, outsourced processes, externally provided]
  criticality: high
  documents: [operations-procedure]
  mandatory:
    - Records showing that processes ran as planned
  evidence:
    - Schedule of recurring controls with completed tickets
    - List of outsourced processes and their oversight
  fix: Give each recurring security process a frequency, a pass criterion and a place where its record is kept.
  questions:
    - How do we show that the ISMS runs day to day?
    - What are process criteria?
    - Are we still responsible for outsourced processes?
    - What must we do after an unintended change?
  keywords: [business as usual, control calendar, operating evidence]
  related: [iso-9001:8.1, iso-42001:8.1, iso-22301:8.1]

- id: "8.2"
  title: Performing risk assessments
  theme: operation
  requirement: >-
    Repeat the risk assessment at intervals you have planned, and whenever a significant change is proposed or happens.
    Use the criteria set under 6.1.2 and keep the results.
  points:
    - text:
        The standard does not say that risk assessments must be annual; once a year is common practice, and you are held
        to the interval you set.
  elements:
    - label: Repeated at planned intervals
      wording: Risk assessments are performed at least [frequency] and the results are recorded in the risk register.
      accepted: every 12 months
      cues:
        [
          risk assessment annually,
          periodic risk assessment,
          planned intervals,
          risk register reviewed,
          risks reviewed,
          regular risk assessment,
        ]
    - label: Repeated on significant change
      wording: Risks are reassessed when a significant change is proposed or occurs.
      cues: [significant change, major change, reassess, material change]
  criticality: critical
  documents: [risk-management-procedure]
  mandatory:
    - Risk assessment results
  evidence:
    - Dated risk assessment reports
    - Assessment made for a recent major change
  fix: Fix a reassessment interval, list the changes that trigger an extra one and keep each dated result.
  questions:
    - How often must we redo the risk assessment?
    - Is an annual risk review compulsory?
    - We are migrating to a new platform; must we reassess risks?
    - When should the risk register be updated?
  keywords: [reassessment, risk review frequency, trigger events]
  related: [nist-csf:ID.RA-05, soc-2:CC3.4, pci-dss:12.3, iso-42001:8.2]

- id: "8.3"
  title: Carrying out risk treatment
  theme: operation
  requirement: >-
    Carry out the risk treatment plan and keep records of what it achieved.
  points:
    - text:
        Not every treatment has to be finished before certification, but auditors expect progress to match the plan and
        delays to be accepted by the risk owner.
  elements:
    - label: Treatment implemented and tracked
      wording: Risk treatment actions are implemented, tracked to completion and their results recorded.
      cues:
        [
          implement treatment,
          treatment progress,
          track actions,
          treatment results,
          mitigation tracked,
          treatment status,
        ]
  criticality: high
  documents: [risk-management-procedure]
  mandatory:
    - Risk treatment results
  evidence:
    - Treatment plan with current status
    - Proof of completed actions and rescored risks
  fix: Review open treatment actions regularly, attach proof on closure and rescore the risk.
  questions:
    - How do we show that risk treatments were really implemented?
    - Must all mitigation actions be closed before the audit?
    - What if a treatment action is overdue?
    - Which records of mitigation do we keep?
  keywords: [mitigation tracking, remediation progress, open risks]
  related: [nist-csf:ID.RA-06, iso-42001:8.3, hipaa:164.308(a)(1)]
