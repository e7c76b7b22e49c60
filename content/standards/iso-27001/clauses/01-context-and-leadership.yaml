- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out which issues inside and outside the organisation bear on its purpose and on whether the ISMS can deliver.
    Typical ones are regulation, the threat landscape, customer markets, technology, culture and staffing.
  points:
    - text:
        Since Amendment 1:2024 you must also decide whether climate change is a relevant issue; a reasoned "no" is an
        acceptable conclusion.
    - text:
        No SWOT or PESTLE analysis, and no separate context document, is compulsory, although a short written record is
        the easiest proof.
  elements:
    - label: Internal and external issues identified
      wording: We identify the internal and external issues that affect our ISMS and review them [frequency].
      accepted: every 12 months
      cues: [internal external issues, organisation context, organization context, SWOT, PESTLE, external factors]
    - label: Climate change considered
      wording: We have considered whether climate change is relevant to the ISMS and concluded that [conclusion].
      cues: [climate change, climate risk, extreme weather, climate related]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Context analysis with its review date
    - Management review minutes that discuss changed issues
  fix:
    List the internal and external issues that affect your security, add a conclusion on climate change and carry each
    issue into the risk assessment.
  questions:
    - What are internal and external issues in an ISMS?
    - Do we have to consider climate change?
    - Is a SWOT or PESTLE analysis needed?
    - What did the 2024 amendment add?
  keywords: [business environment, climate action amendment, Amd 1, issues register]
  related: [nist-csf:GV.OC-01, iso-9001:4.1, iso-42001:4.1, iso-22301:4.1]

- id: "4.2"
  title: Needs and expectations of interested parties
  theme: context
  requirement: >-
    Identify who has a stake in your information security, what they require, and which of those requirements the ISMS
    will take on. Customers, regulators, staff, owners and suppliers are the usual parties.
  points:
    - ref: 4.2(c)
      text: Deciding which stakeholder requirements the ISMS will address is new in the 2022 edition.
    - text: Amendment 1:2024 added a note that interested parties may have requirements about climate change.
  elements:
    - label: Interested parties identified
      wording: The interested parties of the ISMS are [customers, employees, regulators, suppliers and owners].
      cues: [interested parties, stakeholders, stakeholder register, relevant parties]
    - label: Their requirements determined
      wording: We record each interested party's needs and expectations and which of them the ISMS addresses.
      cues: [needs expectations, stakeholder requirements, parties requirements, customer expectations]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Register of interested parties and their requirements
    - Customer contracts traced to that register
  fix: Build a table of stakeholders, what each requires of your security and whether the ISMS addresses it.
  questions:
    - Who counts as a stakeholder of the ISMS?
    - How do we capture what customers and regulators expect of our security?
    - Do we need a stakeholder register?
    - Must we meet every demand a stakeholder makes?
  keywords: [stakeholder analysis, shareholders, insurers, customer expectations]
  related: [nist-csf:GV.OC-02, iso-9001:4.2, iso-42001:4.2, iso-22301:4.2.1]

- id: "4.3"
  title: Determining the scope of the ISMS
  theme: context
  requirement: >-
    Define in writing where the ISMS begins and ends. Base the boundary on your context, your stakeholders' requirements
    and the points where your activities connect with, or rely on, other organisations.
  points:
    - text:
        The scope may be one product, site or department rather than the whole company, but the certificate then covers
        only that part.
    - text: None of clauses 4 to 10 can be excluded; only Annex A controls can, with a justification.
    - text:
        Outsourcing an activity or hosting it in the cloud does not remove it from consideration, because the interface
        with the provider must be taken into account.
  elements:
    - label: Boundaries stated
      wording: The ISMS applies to [business units, locations, services, systems and people].
      cues: [ISMS scope, scope covers, policy applies, boundaries, in scope, scope includes]
    - label: Interfaces and dependencies considered
      wording: The scope takes account of interfaces with and dependencies on [third parties and outsourced services].
      cues: [interfaces, dependencies, third parties, outsourced services, out of scope]
  criticality: critical
  documents: [scope-statement, information-security-policy]
  mandatory:
    - ISMS scope
  evidence:
    - Approved scope statement
    - Diagram of boundaries and outside dependencies
  fix: Write a scope statement naming the services, sites, teams and systems covered, what is left out and the providers
    you depend on.
  questions:
    - Can we certify only one product or department?
    - What should a scope statement contain?
    - Can we leave a subsidiary or office out of the certification?
    - How do we set the boundaries of the ISMS?
  keywords: [scoping, exclusions, certificate scope, applicability, partial certification]
  related: [iso-9001:4.3, iso-42001:4.3, iso-22301:4.3.1, pci-dss:12.5]

- id: "4.4"
  title: Information security management system
  theme: context
  requirement: >-
    Set up an ISMS, run it, keep it current and keep making it better. That includes knowing which processes it consists
    of and how they feed one another.
  points:
    - text: The explicit mention of processes and their interactions is new in the 2022 edition.
    - text: An ISMS manual is not compulsory, and neither is any software tool or the Plan-Do-Check-Act model.
  elements:
    - label: ISMS established and maintained
      wording:
        We operate and maintain an information security management system, with defined processes, in line with ISO
        27001.
      cues: [ISMS, security management system, security program, security programme, management framework]
  criticality: medium
  documents: [information-security-policy]
  evidence:
    - Process map of the ISMS
    - Calendar of recurring ISMS activities with completion records
  fix: Draw a one-page map linking risk assessment, treatment, monitoring, audit and review, with an owner for each process.
  questions:
    - What is an ISMS made of?
    - Do we need an ISMS manual?
    - Is a process map required?
    - Is the PDCA cycle compulsory?
  keywords: [Plan-Do-Check-Act, process interactions, security programme]
  related: [iso-9001:4.4, iso-42001:4.4, iso-22301:4.4]

- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management must visibly lead the ISMS: set a policy and objectives that fit the strategy, build security into
    business processes and supply the resources. They must also explain why it matters, see that it achieves its
    results, back staff and other managers, and push for improvement.
  points:
    - text: Top management means those who direct the organisation within the ISMS scope at its highest level; they can
        delegate tasks but must show the commitment themselves.
    - text: Auditors normally test leadership by interviewing executives, so a signed policy alone is not enough.
  elements:
    - label: Top management commitment
      wording: Senior management is committed to information security and aligns the ISMS with our business strategy.
      cues:
        [
          management commitment,
          management committed,
          top management,
          senior management,
          executive leadership,
          board of directors,
        ]
    - label: Active support
      wording: Top management provides resources for the ISMS and promotes its importance across the business.
      cues: [provide resources, management support, management promotes, executive sponsor, allocate budget]
  criticality: high
  documents: [information-security-policy, roles-and-responsibilities]
  evidence:
    - Leadership meeting minutes with security decisions
    - Approved security budget
    - Messages from executives to staff
  fix: Put security on the executive agenda, minute the decisions on objectives and budget, and have the chief executive
    communicate them.
  questions:
    - What does the CEO have to do for the ISMS?
    - What will the auditor ask our executives?
    - How do we prove senior management buy-in?
    - Can the board leave security entirely to IT?
  keywords: [tone at the top, executive sponsorship, directors, C-suite]
  related: [nist-csf:GV.RR-01, nis2:Art. 20, iso-9001:5.1, soc-2:CC1.2]

- id: "5.2"
  title: Information security policy
  theme: leadership
  requirement: >-
    Top management must issue a written information security policy that suits the organisation, states security
    objectives or how they are set, and commits to meeting applicable requirements and to continual improvement. It must
    be communicated internally and offered to interested parties where appropriate.
  points:
    - text: The top-level policy need not be published on your website, and it has no set length or template.
    - text: Detailed topic policies and their periodic review belong to control A.5.1.
  elements:
    - label: Purpose and objectives
      wording: This policy sets our objectives for protecting the confidentiality, integrity and availability of information.
      cues: [confidentiality integrity availability, security objectives, policy purpose, protect information]
    - label: Commitment to requirements
      wording: We are committed to meeting the legal, regulatory and contractual requirements that apply to information
        security.
      cues: [applicable requirements, legal regulatory, contractual requirements, comply laws, regulatory obligations]
    - label: Commitment to improvement
      wording: We are committed to continually improving the ISMS.
      cues: [continual improvement, continually improve, continuous improvement, continuously improve]
    - label: Communicated and available
      wording: This policy is communicated to all staff and is available to interested parties on request.
      cues: [policy communicated, policy available, policy published, policy distributed, intranet]
  criticality: critical
  documents: [information-security-policy]
  mandatory:
    - Information security policy
  evidence:
    - Policy approved by top management
    - Proof that staff received it
  fix: Issue a short policy from top management with objectives and both commitments, and send it to all staff.
  questions:
    - What must the top-level security policy contain?
    - Does our security policy have to be public?
    - Who has to sign the ISMS policy?
    - Which commitments belong in the policy statement?
  keywords: [ISMS policy, infosec policy, policy statement, high-level policy]
  related: [nist-csf:GV.PO-01, pci-dss:12.1, iso-9001:5.2, iso-42001:5.2]

- id: "5.3"
  title: Organisational roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must see that security roles are given their responsibilities and authority, and that people are
    told. Two duties must be assigned: keeping the ISMS in conformity with the standard, and reporting on its
    performance to top management.
  points:
    - text:
        The standard does not require a CISO, a management representative or a full-time post; an existing employee or an
        outside specialist can hold the duties.
  elements:
    - label: Responsibility for the ISMS assigned
      wording: "[Role] is responsible for the ISMS and has the authority to keep it in conformity with ISO 27001."
      cues: [CISO, security officer, ISMS manager, security manager, responsible ISMS, head of security]
    - label: Reporting to top management
      wording: "[Role] reports on the performance of the ISMS to top management [frequency]."
      accepted: every 12 months
      cues: [report management, report board, report performance, report executive, report leadership]
  criticality: high
  documents: [roles-and-responsibilities, information-security-policy]
  evidence:
    - Appointment letter or job description
    - ISMS reports sent to top management
  fix: Name the person accountable for the ISMS and who reports on it to top management, and announce both.
  questions:
    - Do we need to appoint a CISO?
    - Who should be in charge of the ISMS?
    - Can the security officer be part-time or outsourced?
    - Who reports ISMS performance to the board?
  keywords: [vCISO, ISMS owner, management representative, accountability]
  related: [nist-csf:GV.RR-02, hipaa:164.308(a)(2), soc-2:CC1.3, iso-9001:5.3]
