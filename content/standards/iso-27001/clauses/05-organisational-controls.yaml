- id: A.5.1
  title: Policies for information security
  theme: organisational
  requirement: >-
    Have an overall security policy and policies on specific topics, approved by management, published, communicated to and acknowledged by the staff and outside parties they concern. Review them at planned intervals and after significant change.
  points:
    - text: The standard does not require an annual policy review; you choose the interval and must keep to it.
    - text:
        There is no fixed number of policies; common topics are access control, acceptable use, classification, backup,
        cryptography, suppliers and incidents.
  elements:
    - label: Approved by management
      wording: This policy and its supporting topic policies are approved by [senior management role].
      cues: [approved by, policy approved, management approval, signed by, authorised by, endorsed]
    - label: Communicated and acknowledged
      wording: Security policies are published to all personnel, who acknowledge that they have read them.
      cues:
        [
          acknowledge policy,
          policy communicated,
          policy published,
          read understood,
          policy available,
          policy distributed,
        ]
    - label: Reviewed at intervals
      wording: Policies are reviewed at least [frequency] and after significant changes.
      accepted: every 3 years
      cues: [policy reviewed, reviewed annually, next review, annual review, policy updated]
  criticality: critical
  documents: [information-security-policy]
  evidence:
    - Policies with approval and review dates
    - Staff acknowledgement records
  fix: Give each policy an approver and a review date, and collect acknowledgements from its audience.
  questions:
    - How often must security policies be reviewed?
    - Do employees have to acknowledge the policies?
    - Which topic-specific policies should we have?
    - Our policies were last updated three years ago; is that a finding?
  keywords: [policy set, attestation, policy review cycle, policy approval]
  related: [nist-csf:GV.PO-02, pci-dss:12.1, soc-2:CC5.3, hipaa:164.316(a)]

- id: A.5.2
  title: Information security roles and responsibilities
  theme: organisational
  requirement: >-
    Spell out who is responsible for each security task, such as protecting particular assets, running security
    processes and accepting risk, and allocate those duties to suit the organisation.
  points:
    - text: A person may delegate a security task but stays accountable for it being done properly.
  elements:
    - label: Roles defined and allocated
      wording: Security responsibilities are defined and assigned to [security lead, system owners, managers and all staff].
      cues:
        [
          roles responsibilities,
          RACI,
          security officer responsible,
          CISO,
          owners responsible,
          responsibilities assigned,
        ]
  criticality: high
  documents: [roles-and-responsibilities, information-security-policy]
  evidence:
    - Responsibility matrix
    - Job descriptions with security duties
  fix: Write a responsibility matrix that puts a named role against each security process.
  questions:
    - How do we document who does what in security?
    - Is a RACI matrix required?
    - Should security duties be in job descriptions?
    - Can a system owner delegate security tasks?
  keywords: [RACI, org chart, security committee, control owner]
  related: [nist-csf:GV.RR-02, soc-2:CC1.3, hipaa:164.308(a)(2), pci-dss:12.1]

- id: A.5.3
  title: Segregation of duties
  theme: organisational
  requirement: >-
    Split conflicting duties between different people, so that nobody can commit and conceal fraud or error alone.
    Typical conflicts are requesting and approving access, or writing and releasing a change.
  points:
    - text:
        Where a team is too small to separate duties, compensating measures such as activity logs and independent review
        are accepted.
  elements:
    - label: Conflicting duties separated
      wording:
        Conflicting duties are segregated so that no one person can request, approve and carry out the same sensitive
        action.
      cues: [segregation of duties, separation of duties, conflicting duties, four eyes, dual control, approve own]
  criticality: high
  documents: [roles-and-responsibilities, access-control-policy]
  evidence:
    - Matrix of conflicting roles
    - Approvals showing different requester and approver
  fix: List the duties that must not be combined, check who holds them and add independent review where they cannot be
    split.
  questions:
    - Can the same person request and approve a change?
    - How does a five-person startup separate duties?
    - What is the four-eyes principle?
    - Which roles must not be combined?
  keywords: [SoD, maker-checker, toxic combination, self-approval, fraud]
  related: [nist-csf:PR.AA-05, soc-2:CC6.3, soc-2:CC5.1]

- id: A.5.4
  title: Management responsibilities
  theme: organisational
  requirement: >-
    Managers must require everyone they lead to follow the security policies and procedures. In practice they brief
    people before access is given, allow time for training and act on lapses.
  points:
    - text: This control concerns managers at every level, whereas clause 5.1 concerns top management.
  elements:
    - label: Managers enforce security
      wording: Managers ensure that their staff and contractors understand and follow security policies and procedures.
      cues: [managers ensure, managers responsible, line manager, supervisors, management requires, department heads]
  criticality: medium
  documents: [information-security-policy, hr-security-policy]
  evidence:
    - Manager briefings
    - Follow-up of overdue training by team
  fix: Add enforcing security rules to every manager's duties and send them their team's compliance figures.
  questions:
    - What are line managers expected to do about security?
    - Who makes sure that a team follows the rules?
    - Should supervisors brief new staff on security?
    - What if a manager tells staff to bypass a policy?
  keywords: [team leads, supervision, lead by example]
  related: [nist-csf:GV.RR-01, soc-2:CC1.5]

- id: A.5.5
  title: Contact with authorities
  theme: organisational
  requirement: >-
    Know which authorities you may need to deal with, such as regulators, police and national cyber agencies, and keep
    working contacts with them. Settle who gets in touch and in what circumstances.
  points:
    - text:
        The standard sets no deadline for reporting an incident to an authority; deadlines come from laws such as the GDPR
        and NIS2 and from contracts.
  elements:
    - label: Authority contacts maintained
      wording: We keep contact details for regulators and law enforcement, and [role] contacts them when required.
      cues: [law enforcement, authorities, regulator, police, supervisory authority, national CERT]
  criticality: medium
  documents: [incident-response-plan]
  evidence:
    - Current list of authorities and contact details
    - Records of reports made
  fix: Add to the incident plan a list of authorities, when each must be contacted and by whom.
  questions:
    - Which regulators and agencies belong on our contact list?
    - Who calls the police after a cyber attack?
    - Is there a deadline for telling regulators about an incident?
    - Do we need a relationship with the national CERT?
  keywords: [CSIRT, data protection authority, emergency services, FBI, NCSC]
  related: [nist-csf:RS.CO-02, gdpr:Art. 33, nis2:Art. 23]

- id: A.5.6
  title: Contact with special interest groups
  theme: organisational
  requirement: >-
    Stay connected to security forums, professional bodies or industry groups, so that you hear early about good
    practice, advisories and attacks.
  points:
    - text: Paid membership is not needed; free communities and mailing lists count if someone really follows them.
  elements:
    - label: Groups followed
      wording: The security team takes part in [security forums and professional associations] to keep its knowledge current.
      cues: [special interest groups, security forums, professional associations, ISAC, industry groups, mailing lists]
  criticality: low
  documents: [information-security-policy]
  evidence:
    - List of memberships and subscriptions
    - An example of advice acted on
  fix: Record the groups that you follow, who follows each and how news is passed on.
  questions:
    - Do we have to join a security association?
    - Do mailing lists count as a security forum?
    - How do we show that we keep up with the security community?
    - Is ISACA or OWASP membership enough?
  keywords: [ISC2, ISACA, conferences, peer networks]
  related: [nist-csf:ID.RA-02, nis2:Art. 29]

- id: A.5.7
  title: Threat intelligence
  theme: organisational
  requirement: >-
    Gather information about the threats that could affect you and analyse it into something that you can act on. Feed
    the result into risk assessments and defences.
  points:
    - text: Threat intelligence is one of the 11 controls new in 2022.
    - text:
        A paid feed is not required, but subscribing without analysing is not enough; guidance distinguishes strategic,
        tactical and operational intelligence.
  elements:
    - label: Threat information collected
      wording: We collect threat intelligence from [government advisories, vendors and feeds].
      cues: [threat intelligence, threat feeds, security advisories, emerging threats, threat information]
    - label: Analysed and used
      wording: Threat information is analysed for relevance and used to update our risk assessment and controls.
      cues:
        [analyse threats, analyze threats, threat analysis, indicators of compromise, threat landscape, threat briefing]
  criticality: medium
  documents: [vulnerability-management-policy, logging-monitoring-policy]
  evidence:
    - List of sources
    - Threat summaries and the actions they led to
  fix: Pick a few relevant sources, review them on a schedule and record what you changed as a result.
  questions:
    - How do we keep track of new attacker techniques?
    - Do we need to buy a threat feed?
    - What proves that we analyse emerging threats?
    - Are free government advisories enough?
  keywords: [CTI, IOC, TTP, MITRE ATT&CK, CISA alerts]
  related: [nist-csf:ID.RA-02, nist-csf:DE.AE-07, nist-csf:ID.RA-03]

- id: A.5.8
  title: Information security in project management
  theme: organisational
  requirement: >-
    Make security part of how projects are run: assess risks and set security requirements at the start, and check them
    through to delivery.
  points:
    - text: The control applies to every kind of project, including office moves and process changes, not only to IT.
  elements:
    - label: Security built into projects
      wording: Every project assesses security risks and requirements at initiation and reviews them before go-live.
      cues: [project management, project security, project risk, new projects, project initiation, project lifecycle]
  criticality: medium
  documents: [secure-development-policy, change-management-policy]
  evidence:
    - Project template with security checkpoints
    - Risk assessment from a recent project
  fix: Add a security assessment to project kick-off and a security sign-off to closure.
  questions:
    - When should security get involved in a new project?
    - Do non-IT projects need a security review?
    - What should a project manager do about security risks?
    - How do we add security gates to our project method?
  keywords: [PMO, stage gate, kick-off checklist]
  related: [nist-csf:ID.AM-08, gdpr:Art. 25, soc-2:CC8.1]

- id: A.5.9
  title: Inventory of information and other associated assets
  theme: organisational
  requirement: >-
    Keep an accurate, current inventory of your information and the assets that support it, with an owner for each. That
    takes in data, hardware, software, cloud services and virtual resources.
  points:
    - text: The inventory may be several lists or tools, and a spreadsheet is acceptable; no CMDB is required.
    - text:
        An asset owner answers for its classification, access and protection throughout its life, and need not be its
        user.
  elements:
    - label: Inventory maintained
      wording: We maintain an up-to-date inventory of information, hardware, software and cloud assets.
      cues: [asset inventory, asset register, CMDB, inventory maintained, list of assets, hardware inventory]
    - label: Owners assigned
      wording: Each asset has a named owner who is accountable for its protection.
      cues: [asset owner, ownership, system owner, data owner, assigned owner]
  criticality: critical
  documents: [asset-management-policy]
  mandatory: ["Asset inventory with owners, where this control applies"]
  evidence:
    - Asset register with owners
    - Last reconciliation against real devices and services
  fix: List data, devices, software and services with an owner for each, and reconcile the list on a schedule.
  questions:
    - What must be in an asset register?
    - Is a spreadsheet good enough to track our assets?
    - Who should be the asset owner?
    - Do SaaS tools and data count as assets?
  keywords: [CMDB, ITAM, asset list, asset management, asset tag]
  related: [nist-csf:ID.AM-01, nist-csf:ID.AM-02, pci-dss:12.5, soc-2:CC6.1]

- id: A.5.10
  title: Acceptable use of information and other associated assets
  theme: organisational
  requirement: >-
    Write down and apply rules on how people may use company information and equipment, and procedures for handling
    them. Say what is allowed, what is forbidden and what is monitored.
  points:
    - text:
        The standard bans neither personal use nor AI tools; you decide the rules and make them known to staff and outside
        users.
  elements:
    - label: Permitted and forbidden use
      wording: Company systems are for authorised business use, and users must not use them for [prohibited activities].
      cues: [acceptable use, prohibited, personal use, business purposes, unacceptable use, misuse]
    - label: Handling rules
      wording: Users handle, store and share information according to its classification.
      cues: [handling information, handling rules, data handling, protect confidential, store share]
  criticality: high
  documents: [acceptable-use-policy]
  mandatory: ["Acceptable use rules and handling procedures, where this control applies"]
  evidence:
    - Acceptable use policy
    - User acknowledgements
  fix: Publish rules on email, internet, devices, AI tools and data handling, and have every user accept them.
  questions:
    - What should an acceptable use policy cover?
    - Can staff use work laptops for personal things?
    - Do we need rules for employees using ChatGPT?
    - How should staff handle confidential files?
  keywords: [AUP, social media, internet use, generative AI, IT usage rules]
  related: [pci-dss:12.2, hipaa:164.310(b), soc-2:CC1.1]

- id: A.5.11
  title: Return of assets
  theme: organisational
  requirement: >-
    Get back all company assets from employees and outside parties when their job, contract or agreement ends or
    changes. That includes devices, keys, badges, tokens and papers.
  points:
    - text:
        Where a leaver keeps or owns the device, company information should be handed over and then securely removed from
        it.
  elements:
    - label: Assets returned
      wording: On termination, personnel return all company equipment, access cards and information by [deadline].
      accepted: within 30 days
      cues: [return assets, return equipment, return property, return laptop, returned termination, hand back]
  criticality: medium
  documents: [asset-management-policy, hr-security-policy]
  evidence:
    - Leaver checklists
    - Asset register entries showing returns
  fix: Link the leaver checklist to the asset register and record each item as it comes back.
  questions:
    - What must a leaver hand back?
    - A former employee still has our laptop; what should we do?
    - How do we collect equipment from remote contractors?
    - Can departing staff keep their phone?
  keywords: [exit checklist, equipment recovery, company property]
  related: [nist-csf:ID.AM-08, soc-2:CC6.5, hipaa:164.308(a)(3)]

- id: A.5.12
  title: Classification of information
  theme: organisational
  requirement: >-
    Sort information into classes by how much confidentiality, integrity and availability it needs and by what
    stakeholders require, so that protection matches its value.
  points:
    - text: No number of levels or names is prescribed; public, internal, confidential and restricted is merely a common
        scheme.
  elements:
    - label: Scheme defined
      wording: Information is classified as [Public, Internal, Confidential or Restricted] according to its sensitivity.
      cues:
        [
          classification levels,
          classified,
          classification scheme,
          public internal confidential,
          data classification,
          sensitivity,
        ]
    - label: Owners classify and review
      wording: Information owners assign the classification and review it when value or sensitivity changes.
      cues: [owner classify, owner classification, reclassify, classification reviewed, assign classification]
  criticality: high
  documents: [data-classification-policy]
  evidence:
    - Classification scheme with examples
    - Inventory showing each information asset's class
  fix: Define three or four levels with examples and have owners classify their information.
  questions:
    - How many data classification levels do we need?
    - Who decides whether data is confidential?
    - How do we rank information by sensitivity?
    - Should customer data be internal or restricted?
  keywords: [data categories, sensitivity tiers, secret]
  related: [nist-csf:ID.AM-05, soc-2:C1.1, pci-dss:9.4]

- id: A.5.13
  title: Labelling of information
  theme: organisational
  requirement: >-
    Have procedures for marking information with its classification, on paper and electronically, so that people and
    systems can tell how to treat it.
  points:
    - text:
        Not every item needs a label; your procedure may exempt public information or set a default class for anything
        unmarked.
  elements:
    - label: Labelling procedure
      wording: Documents, emails and media are labelled with their classification in [header, footer or metadata].
      cues: [labelled, labeled, labelling, labeling, marked confidential, marking, watermark]
  criticality: medium
  documents: [data-classification-policy]
  evidence:
    - Labelling procedure
    - Samples of marked documents and emails
  fix: Put classification labels in templates and email tools and state the default for unmarked items.
  questions:
    - Must every document be marked confidential or internal?
    - How do we tag emails with their sensitivity?
    - Can metadata serve as a label?
    - What applies to unmarked files?
  keywords: [sensitivity labels, Purview, tagging, protective marking]
  related: [nist-csf:ID.AM-05, pci-dss:9.4, soc-2:C1.1]

- id: A.5.14
  title: Information transfer
  theme: organisational
  requirement: >-
    Set rules, procedures or agreements for every way that information moves, within the organisation and to outsiders.
    Cover electronic transfer, physical delivery and the spoken word.
  points:
    - text: Email is not forbidden for sensitive data; the protection must match the information's classification.
  elements:
    - label: Secure transfer rules
      wording: Confidential information is sent only through approved, encrypted channels such as [methods].
      cues:
        [
          secure transfer,
          information transfer,
          file sharing,
          encrypted email,
          SFTP,
          approved channels,
          transmit confidential,
          courier,
        ]
    - label: Agreements with recipients
      wording: Information is shared with external parties only with authorisation and under an agreement.
      cues: [transfer agreement, sharing agreement, shared third parties, external parties, authorised recipient]
  criticality: high
  documents: [data-classification-policy, acceptable-use-policy]
  evidence:
    - Transfer rules by classification
    - Data sharing agreements
  fix: State the approved channel for each class of information and require an agreement for regular outside exchanges.
  questions:
    - How should we send sensitive files to a third party?
    - Can staff email confidential data?
    - Is WhatsApp allowed for sharing work documents?
    - Do we need data sharing agreements?
  keywords: [messaging, attachments, Dropbox, post, data exchange]
  related: [nist-csf:PR.DS-02, soc-2:CC6.7, pci-dss:4.2, hipaa:164.312(e)(1)]

- id: A.5.15
  title: Access control
  theme: organisational
  requirement: >-
    Set and apply rules on who may reach information and assets, both physically and logically, based on business and
    security needs. Need-to-know and least privilege are the usual principles.
  points:
    - text: No access model is prescribed; role-based and attribute-based control both conform.
    - text: This control sets the rules, while A.5.18 covers granting, reviewing and removing individual rights.
  elements:
    - label: Rules based on business need
      wording: Access to systems and information is granted by role according to business and security requirements.
      cues: [role based, RBAC, business need, access rules, job function, access control policy]
    - label: Least privilege
      wording: Users receive the minimum access needed for their job, on a need-to-know basis.
      cues: [least privilege, need to know, minimum access, deny by default, minimum necessary]
  criticality: critical
  documents: [access-control-policy]
  evidence:
    - Access control policy
    - Matrix of roles and permissions
  fix: Adopt deny-by-default and least privilege in a policy, and define the access that each role gets.
  questions:
    - What should an access control policy say?
    - Is least privilege required?
    - Do we have to use role-based access?
    - How do we decide who may see what?
  keywords: [RBAC, ABAC, need to know, zero trust, access matrix]
  related: [nist-csf:PR.AA-05, soc-2:CC6.1, pci-dss:7.2, hipaa:164.308(a)(4)]

- id: A.5.16
  title: Identity management
  theme: organisational
  requirement: >-
    Manage each identity, human or machine, from creation to removal. One identity should belong to one person, so that
    actions can be traced.
  points:
    - text:
        Shared accounts are not banned outright, but guidance allows them only for a business reason, with approval and a
        record.
    - text: Service accounts and other non-human identities need an owner and the same life cycle.
  elements:
    - label: Unique identities
      wording: Every user has a unique ID, and shared accounts are prohibited unless approved by [role].
      cues: [unique ID, unique user, shared accounts, generic accounts, individual account, unique identifier]
    - label: Life cycle managed
      wording: Accounts are created through a registration process and disabled when no longer needed.
      cues:
        [
          account creation,
          user registration,
          accounts disabled,
          inactive accounts,
          identity lifecycle,
          deactivate account,
          dormant,
        ]
  criticality: high
  documents: [access-control-policy]
  evidence:
    - Directory export matched to the staff list
    - Register of shared and service accounts
  fix: Tie account creation and removal to HR records, and give every shared or service account an owner.
  questions:
    - Are shared logins allowed?
    - Does every user need a unique ID?
    - How should we manage service accounts?
    - What do we do with dormant or orphaned accounts?
  keywords: [IAM, identity provider, Okta, Active Directory, generic account]
  related: [nist-csf:PR.AA-01, pci-dss:8.2, soc-2:CC6.2, hipaa:164.312(a)(1)]

- id: A.5.17
  title: Authentication information
  theme: organisational
  requirement: >-
    Control how passwords, keys, tokens and other secrets are issued, reset and stored, and tell people how to look
    after them.
  points:
    - text: The standard fixes no minimum password length, complexity rule or expiry period; you set them from your risks.
    - text: Changing passwords every 90 days is not required; guidance calls for a change when a password may be compromised.
    - text:
        Guidance expects vendor default passwords to be replaced, temporary ones to be changed at first use and identity
        to be verified before a reset.
  elements:
    - label: Password quality rules
      wording: Passwords must have at least [number] characters and must not be easy to guess or reused.
      accepted: at least 8 characters
      cues: [password length, characters, complexity, passphrase, strong password, password reuse]
    - label: Secrets kept confidential
      wording: Users must not share or write down passwords, which are stored only hashed or in an approved password manager.
      cues: [share passwords, password manager, passwords confidential, hashed, write down, password vault]
    - label: Issue and reset controlled
      wording: Default and temporary passwords are changed at first use, and identity is verified before a reset.
      cues: [default passwords, temporary password, password reset, first login, initial password, compromised password]
  criticality: critical
  documents: [password-policy, access-control-policy]
  evidence:
    - Password settings of key systems
    - Reset procedure and sample tickets
  fix: Set password rules, enforce them in your identity provider, provide a password manager and verify identity before
    resets.
  questions:
    - What is the minimum password length?
    - Do passwords have to be changed every 90 days?
    - Are password managers allowed?
    - How should the help desk reset a password?
    - Where should API keys and secrets be kept?
  keywords: [password policy, credentials, rotation, expiry, PIN, secrets management]
  related: [pci-dss:8.3, nist-csf:PR.AA-01, hipaa:164.308(a)(5), soc-2:CC6.1]

- id: A.5.18
  title: Access rights
  theme: organisational
  requirement: >-
    Grant, review, change and remove each person's access in line with your access rules. Rights should be approved
    before they are given, adjusted on a change of role and withdrawn when someone leaves.
  points:
    - text:
        The standard sets no frequency for access reviews; quarterly for privileged access and once or twice a year for
        the rest is common practice.
    - text:
        No deadline such as 24 hours is fixed for removing a leaver's access; auditors test you against the one in your
        policy.
  elements:
    - label: Approved before granting
      wording: Access is granted only after a documented request is approved by [manager or system owner].
      cues: [access request, access approved, provisioning, owner approval, access authorised, access authorized]
    - label: Reviewed regularly
      wording: System owners review user access rights at least [frequency].
      accepted: every 12 months
      cues: [access review, review access rights, recertification, permissions reviewed, accounts reviewed]
    - label: Removed or changed promptly
      wording: Access is revoked within [time] of termination and adjusted when a person changes role.
      accepted: within 7 days
      cues: [revoke access, access removed, deprovisioning, access termination, leaver, offboarding, role change]
  criticality: critical
  documents: [access-control-policy]
  evidence:
    - Approved access requests
    - Completed access reviews
    - Leaving dates compared with account closure dates
  fix: Require approval for each grant, set a deadline for removing leavers and schedule recorded access reviews.
  questions:
    - How often should we review user access?
    - How quickly must a leaver's access be revoked?
    - Who approves access for a new starter?
    - Someone changed department and kept their old permissions; is that a problem?
    - An ex-employee can still log in; which control failed?
  keywords: [joiner mover leaver, JML, UAR, recertification, privilege creep, entitlements]
  related: [nist-csf:PR.AA-05, soc-2:CC6.2, pci-dss:7.2, hipaa:164.308(a)(4)]

- id: A.5.19
  title: Information security in supplier relationships
  theme: organisational
  requirement: >-
    Have a process for managing the security risks that come with suppliers' products and services. Know who your
    suppliers are, rate them by what they can reach or disrupt, and assess them before you rely on them.
  points:
    - text:
        Suppliers do not have to be ISO 27001 certified; a certificate is one form of assurance, alongside questionnaires
        and audit reports.
  elements:
    - label: Suppliers assessed before use
      wording: Suppliers undergo a security risk assessment before they are engaged or given access to our information.
      cues:
        [
          due diligence,
          vendor assessment,
          supplier assessment,
          security questionnaire,
          third party risk,
          vendor risk,
          supplier risk,
        ]
    - label: Suppliers listed and tiered
      wording: We keep a register of suppliers, ranked by criticality and the data they handle.
      cues: [supplier register, vendor inventory, vendor list, critical suppliers, vendor tier, approved suppliers]
  criticality: critical
  documents: [supplier-policy]
  evidence:
    - Supplier register with risk tiers
    - Completed due diligence
  fix: List suppliers, tier them by data access and criticality, and assess the high tiers before signing.
  questions:
    - How do we vet a new vendor's security?
    - Must our suppliers be certified too?
    - Does every supplier need a security questionnaire?
    - What does third-party risk management involve?
  keywords: [TPRM, vendor management, due diligence, procurement, outsourcing]
  related: [nist-csf:GV.SC-06, soc-2:CC9.2, pci-dss:12.8, gdpr:Art. 28]

- id: A.5.20
  title: Addressing information security within supplier agreements
  theme: organisational
  requirement: >-
    Agree security requirements with each supplier, scaled to the relationship. Usual terms cover confidentiality,
    controls, incident notification, subcontracting, audit rights and the return or deletion of data.
  points:
    - text:
        A right-to-audit clause is not compulsory in every contract; where a large provider's terms cannot be negotiated,
        review them and treat any gap as a risk.
  elements:
    - label: Security terms in contracts
      wording: Supplier contracts include security and confidentiality requirements suited to the service.
      cues:
        [
          contract security requirements,
          supplier agreement,
          vendor contract,
          contractual clauses,
          security addendum,
          data processing agreement,
        ]
    - label: Incident, audit and exit terms
      wording: Agreements require suppliers to report incidents, allow audits and return or delete our data at the end.
      cues: [right to audit, supplier notify, vendor notify, return delete data, contract termination]
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Signed contracts with security terms
    - Standard security schedule
  fix: Create a standard security schedule and check the contracts of critical suppliers against it.
  questions:
    - Which security clauses belong in a vendor contract?
    - Do we need a right to audit our suppliers?
    - What if a big provider will not negotiate its terms?
    - Should contracts oblige vendors to report breaches?
  keywords: [MSA, security schedule, contract terms]
  related: [nist-csf:GV.SC-05, gdpr:Art. 28, pci-dss:12.8, hipaa:164.308(b)(1)]

- id: A.5.21
  title: Managing information security in the ICT supply chain
  theme: organisational
  requirement: >-
    Manage the risks that lie behind your direct technology suppliers, in their subcontractors and in the components of
    what they sell. Have them pass your requirements down and show that products are genuine and unaltered.
  points:
    - text: A software bill of materials is not compulsory, though it is a good way to know which components a product holds.
  elements:
    - label: Requirements flow down
      wording: ICT suppliers must disclose their subcontractors and hold them to our security requirements.
      cues: [subcontractors, sub-processors, subprocessors, supply chain, flow down, fourth party]
    - label: Components assured
      wording: We verify the origin and integrity of critical hardware and software components.
      cues: [SBOM, bill of materials, component integrity, provenance, third party components, trusted sources]
  criticality: medium
  documents: [supplier-policy]
  evidence:
    - Subcontractor lists of key providers
    - Component lists or integrity checks
  fix: Ask critical technology suppliers for their subcontractors and components, and add a flow-down term to contracts.
  questions:
    - Are we responsible for our vendors' subcontractors?
    - Do we need an SBOM?
    - How do we guard against a software supply chain attack?
    - How do we know that bought hardware is not tampered with?
  keywords: [fourth-party risk, counterfeit, SolarWinds, upstream]
  related: [nist-csf:GV.SC-09, nist-csf:GV.SC-01, nis2:Art. 21, soc-2:CC9.2]

- id: A.5.22
  title: Monitoring, review and change management of supplier services
  theme: organisational
  requirement: >-
    Keep checking that suppliers deliver the security and service they agreed to, and manage changes in what they
    provide or how they provide it.
  points:
    - text: No review interval is set; reviewing critical suppliers yearly and others less often is common practice.
  elements:
    - label: Suppliers reviewed
      wording: Supplier security and performance are reviewed at least [frequency], using audit reports and service levels.
      accepted: every 3 years
      cues:
        [
          supplier review,
          vendor review,
          monitor supplier,
          monitor vendor,
          SOC 2 report,
          supplier performance,
          vendors reassessed,
        ]
    - label: Supplier changes managed
      wording: Changes to a supplier's services, ownership or subcontractors are assessed for risk.
      cues: [supplier changes, vendor changes, changes services, change provider]
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Supplier review records
    - Current assurance reports with notes on exceptions
  fix: Schedule reviews by supplier tier and record what you concluded from each report or change notice.
  questions:
    - How often should we reassess existing vendors?
    - Is collecting a vendor's audit report enough?
    - Our provider changed its hosting location; what must we do?
    - How do we track whether suppliers keep their promises?
  keywords: [ongoing monitoring, SLA review, supplier audit, scorecard]
  related: [nist-csf:GV.SC-07, nist-csf:DE.CM-06, soc-2:CC9.2, pci-dss:12.8]

- id: A.5.23
  title: Information security for use of cloud services
  theme: organisational
  requirement: >-
    Define how cloud services are chosen, used, managed and left, in line with your security requirements. Be clear
    about which controls the provider runs and which remain yours.
  points:
    - text: Cloud services security is one of the 11 controls new in 2022.
    - text: A provider's own certificate does not make you certified or cover your configuration, accounts and data.
  elements:
    - label: Cloud services approved
      wording: Cloud services are assessed against our security requirements and approved before use.
      cues: [cloud services, cloud provider, SaaS, cloud approval, IaaS]
    - label: Responsibilities shared out
      wording: For each cloud service we document which security responsibilities are ours and which the provider's.
      cues: [shared responsibility, provider responsibilities, responsibility matrix, cloud responsibilities]
    - label: Exit planned
      wording: Each critical cloud service has an exit plan covering the retrieval and deletion of our data.
      cues: [exit plan, exit strategy, data portability, cloud exit, data retrieval]
  onlyIf: the organisation uses cloud services
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Register of cloud services
    - Responsibility matrix and exit plans
  fix: List your cloud services and record the approval, split of responsibilities and exit route for each.
  questions:
    - What do we need to do if everything runs on AWS or Azure?
    - Does our cloud provider's certificate cover us?
    - Do we need a cloud exit strategy?
    - How do we control staff signing up for SaaS tools?
  keywords: [GCP, Microsoft 365, shadow IT, shared responsibility model, lock-in, ISO 27017]
  related: [nist-csf:GV.SC-05, soc-2:CC9.2, pci-dss:12.8, dora:Art. 28]

- id: A.5.24
  title: Information security incident management planning and preparation
  theme: organisational
  requirement: >-
    Before an incident happens, define how you will manage one and who does what, and make that known. The plan should
    run from detection and triage through escalation and communication to recovery.
  points:
    - text: No exercise frequency is prescribed, but a yearly tabletop exercise is the usual proof that the team is prepared.
  elements:
    - label: Process defined
      wording: We maintain an incident response plan covering detection, triage, containment, recovery and communication.
      cues: [incident response plan, incident management process, incident procedure, playbook, response phases]
    - label: Roles assigned
      wording: The incident response team is led by [role], and its members' responsibilities and contacts are listed.
      cues: [response team, incident manager, incident commander, CSIRT, incident roles, incident lead]
    - label: Team prepared
      wording: Responders are trained and the plan is exercised at least [frequency].
      accepted: every 12 months
      cues: [tabletop, plan tested, incident exercise, simulation, incident training, drill]
  criticality: critical
  documents: [incident-response-plan]
  evidence:
    - Incident response plan with contact list
    - Exercise report
  fix: Write an incident plan with named roles and escalation paths, and rehearse it.
  questions:
    - What should an incident response plan include?
    - Do we need to run tabletop exercises?
    - Who should be on the incident team?
    - How do we prepare for a cyber attack?
  keywords: [IRP, CSIRT, playbooks, on-call, readiness]
  related: [nist-csf:ID.IM-04, pci-dss:12.10, soc-2:CC7.4, hipaa:164.308(a)(6)]

- id: A.5.25
  title: Assessment and decision on information security events
  theme: organisational
  requirement: >-
    Assess each security event against agreed criteria and decide whether it is an incident and how urgent it is. Record
    the decision.
  points:
    - text:
        An event is a sign that security may have been breached or a control has failed; an incident is one or more events
        that can harm assets or operations.
  elements:
    - label: Events triaged
      wording: "[Role] assesses each reported event and decides whether it is a security incident."
      cues: [triage, assess event, declare incident, determine incident, false positive, initial assessment]
    - label: Severity scheme
      wording: Incidents are classified by severity as [levels], according to their impact.
      cues: [severity, incident classification, priority level, incident category, critical high medium]
  criticality: high
  documents: [incident-response-plan]
  evidence:
    - Severity matrix
    - Event log with triage decisions
  fix: Define what counts as an incident, with severity levels, and record the decision for each event.
  questions:
    - What is the difference between an event and an incident?
    - How do we set incident severity levels?
    - Who decides whether an alert is a real incident?
    - Must we record false alarms?
  keywords: [triage, P1, SEV, categorisation, prioritisation]
  related: [nist-csf:DE.AE-08, nist-csf:RS.MA-03, soc-2:CC7.3, dora:Art. 18]

- id: A.5.26
  title: Response to information security incidents
  theme: organisational
  requirement: >-
    Handle incidents by following your documented procedures: contain the damage, remove the cause, recover, inform
    those who need to know and log what was done.
  points:
    - text:
        The standard sets no response time and no 72-hour notification deadline; that deadline comes from laws such as the
        GDPR.
    - text: Having an incident is not itself a nonconformity; failing to follow your procedure is.
  elements:
    - label: Contain, eradicate, recover
      wording: The response team contains the incident, eradicates the cause and restores affected systems.
      cues: [containment, contain incident, eradication, isolate, restore systems, remediate incident]
    - label: Escalate and notify
      wording: Incidents are escalated to [role], and affected parties are notified as required.
      cues: [escalate, notify affected, notify customers, incident communication, breach notification]
    - label: Actions recorded
      wording: All response actions are recorded in the incident log until formal closure.
      cues: [incident log, incident record, incident report, incident ticket, document incident, incident register]
  criticality: critical
  documents: [incident-response-plan]
  mandatory: ["Incident response procedures, where this control applies"]
  evidence:
    - Incident tickets with timelines
    - Notifications sent
  fix: Write response steps for your likeliest incidents and keep a timeline for each real one.
  questions:
    - We have been hit by ransomware; what steps do we take?
    - How fast must we respond to a security incident?
    - What should an incident record hold?
    - Will a data breach cost us our certificate?
  keywords: [hacked, breach, containment, eradication, compromised account]
  related: [nist-csf:RS.MA-01, nist-csf:RS.MI-01, soc-2:CC7.4, gdpr:Art. 33]

- id: A.5.27
  title: Learning from information security incidents
  theme: organisational
  requirement: >-
    Use what incidents teach you to strengthen controls. Look at causes and at patterns in type, number and cost, and
    update risks, plans and training.
  points:
    - text: A full post-mortem is not needed for every minor incident; reviewing small ones together for trends is enough.
  elements:
    - label: Lessons drawn and applied
      wording: After each significant incident we hold a review of the root cause and lessons learned, and improve our controls.
      cues: [lessons learned, post-incident review, post-mortem, postmortem, root cause, retrospective, after action]
  criticality: medium
  documents: [incident-response-plan]
  evidence:
    - Post-incident reviews
    - Control changes traced to incidents
  fix: Hold a review after each significant incident and track its actions to completion.
  questions:
    - Do we need a post-mortem after every incident?
    - How do we stop the same incident from happening again?
    - What goes in a lessons learned report?
    - Should we analyse incident trends?
  keywords: [PIR, RCA, blameless review, debrief]
  related: [nist-csf:ID.IM-03, nist-csf:RS.AN-03, soc-2:CC7.5, pci-dss:12.10]

- id: A.5.28
  title: Collection of evidence
  theme: organisational
  requirement: >-
    Have procedures for identifying, gathering and preserving evidence of security events, so that it will stand up in
    disciplinary or legal proceedings.
  points:
    - text: An in-house forensics team is not required; staff need to know what not to touch and which specialist to call.
  elements:
    - label: Evidence preserved
      wording: Logs, disk images and other evidence are collected and preserved with a documented chain of custody.
      cues: [chain of custody, preserve evidence, forensic, evidence collection, disk image, evidence handling]
  criticality: medium
  documents: [incident-response-plan]
  evidence:
    - Evidence handling procedure
    - Chain of custody forms
  fix: "Add evidence steps to the incident plan: what to capture before rebuilding, where to store it and who signs for it."
  questions:
    - How do we preserve proof after a breach?
    - What is a chain of custody?
    - Do we need digital forensics capability?
    - Can we wipe a hacked server straight away?
  keywords: [forensics, memory capture, admissibility, court]
  related: [nist-csf:RS.AN-07, nist-csf:RS.AN-06, soc-2:CC7.4]

- id: A.5.29
  title: Information security during disruption
  theme: organisational
  requirement: >-
    Plan how security will be kept at a suitable level during a crisis or outage. Where normal controls cannot run,
    decide beforehand what replaces them and how they are restored.
  points:
    - text:
        This control is about staying secure while disrupted, whereas A.5.30 is about recovering IT; neither requires ISO
        22301 certification.
  elements:
    - label: Security maintained in a disruption
      wording:
        Security controls remain in force during a disruption, or approved compensating controls apply until they are
        restored.
      cues:
        [
          security during disruption,
          security continuity,
          maintain security,
          compensating controls,
          controls remain,
          emergency mode,
          security disaster,
        ]
  criticality: high
  documents: [continuity-plan]
  evidence:
    - Security section of the continuity plan
    - Exercise results that cover security controls
  fix: State in the continuity plan how access control, logging and physical security carry on in each scenario.
  questions:
    - How do we stay secure during a crisis?
    - Can we relax controls in an emergency?
    - What must a business continuity plan say about security?
    - Does the fallback site need the same protection?
  keywords: [BCP, crisis management, pandemic, workaround]
  related: [nist-csf:PR.IR-03, hipaa:164.308(a)(7), iso-22301:8.4.4, soc-2:CC9.1]

- id: A.5.30
  title: ICT readiness for business continuity
  theme: organisational
  requirement: >-
    Plan, implement, maintain and test the recovery of IT so that it meets the business's continuity objectives. Those
    usually come from a business impact analysis, as recovery time and recovery point objectives.
  points:
    - text: ICT readiness for business continuity is one of the 11 controls new in 2022.
    - text:
        The standard sets no RTO, RPO or test frequency; RTO is how soon a service must be back and RPO is how much data
        you can afford to lose.
  elements:
    - label: Recovery objectives set
      wording: A business impact analysis sets the recovery time and recovery point objectives of critical systems.
      cues: [RTO, RPO, recovery time, recovery point, business impact analysis, maximum tolerable]
    - label: Recovery plans in place
      wording: Disaster recovery plans describe how each critical system is restored and by whom.
      cues: [disaster recovery, recovery plan, recovery procedures, continuity plan, failover]
    - label: Plans tested
      wording: Recovery plans are tested at least [frequency] and updated with the results.
      accepted: every 12 months
      cues: [recovery test, plan tested, DR test, continuity exercise, failover test, tabletop]
  criticality: critical
  documents: [continuity-plan]
  evidence:
    - Business impact analysis
    - Recovery test report compared with objectives
  fix: Agree an RTO and RPO for each critical system, write the recovery steps and test against them.
  questions:
    - Do we need a disaster recovery plan?
    - How often must we test disaster recovery?
    - What RTO and RPO should we set?
    - Is a business impact analysis required?
  keywords: [DRP, BIA, BCDR, outage, resilience]
  related: [nist-csf:RC.RP-02, soc-2:A1.3, hipaa:164.308(a)(7), iso-22301:8.4.4]

- id: A.5.31
  title: Legal, statutory, regulatory and contractual requirements
  theme: organisational
  requirement: >-
    Identify the laws, regulations and contract terms that bear on your information security, record how you meet them
    and keep that record current.
  points:
    - text: Rules on importing, exporting and using cryptography belong here, for every country in which you operate.
    - text: Certification does not prove compliance with any law.
  elements:
    - label: Requirements identified
      wording:
        We keep a register of the legal, regulatory and contractual security requirements that apply to us and how we
        meet them.
      cues:
        [legal register, legal regulatory contractual, applicable laws, legislation, compliance obligations, statutory]
    - label: Kept current
      wording: "[Role] reviews these requirements at least [frequency] and when laws or contracts change."
      accepted: every 12 months
      cues: [regulatory changes, changes law, register reviewed, legal review, monitor legislation]
  criticality: high
  documents: [legal-compliance-procedure, information-security-policy]
  mandatory:
    - Record of legal, regulatory and contractual requirements, where this control applies
  evidence:
    - Legal register with owners and review date
    - Security terms drawn from customer contracts
  fix: Build a register of laws and contract terms, each with an owner and the control that meets it.
  questions:
    - Do we need a legal register?
    - How do we track which security laws apply to us?
    - Where do we record customers' contractual security terms?
    - Do export controls on encryption matter?
  keywords: [compliance obligations, legislation list, regulatory tracking]
  related: [nist-csf:GV.OC-03, soc-2:CC3.1, iso-22301:4.2.2]

- id: A.5.32
  title: Intellectual property rights
  theme: organisational
  requirement: >-
    Have procedures that protect intellectual property and keep you within the licences of the software and content that
    you use.
  points:
    - text: Open-source licence terms count just as commercial ones do.
  elements:
    - label: Licences and copyright respected
      wording: Only properly licensed software and content may be used, and copyright must not be infringed.
      cues:
        [intellectual property, copyright, licensed software, software licence, software license, pirated, unlicensed]
  criticality: low
  documents: [legal-compliance-procedure, acceptable-use-policy]
  evidence:
    - Licence register compared with installations
    - Open-source licence scan
  fix: Keep proof of licences, compare it with real use and forbid unlicensed copies.
  questions:
    - How do we prove that our software is properly licensed?
    - Do open-source licences matter for the audit?
    - An employee installed pirated software; which control applies?
    - How do we protect copyright and trade secrets?
  keywords: [IPR, GPL, patents, trademarks, software asset management]
  related: [nist-csf:GV.OC-03]

- id: A.5.33
  title: Protection of records
  theme: organisational
  requirement: >-
    Guard business records against being lost, destroyed, falsified, or seen or released without authority, for as long
    as they have to be kept.
  points:
    - text:
        The standard fixes no retention period; a retention schedule should take periods from law, contracts and business
        need.
    - text:
        Electronic records must stay readable for the whole period, so keep the formats and decryption keys that they
        depend on.
  elements:
    - label: Retention defined
      wording: Records are kept for the periods in our retention schedule.
      cues: [retention schedule, retention period, records retained, retained years, legal hold]
    - label: Records protected
      wording: Records are stored securely and protected from loss, alteration and unauthorised access.
      cues: [records protected, records stored securely, falsification, tamper, secure archive, records loss]
  criticality: medium
  documents: [retention-policy, document-control-procedure]
  evidence:
    - Retention schedule
    - Permissions and integrity settings of archives
  fix: List record types with retention period, location and protection.
  questions:
    - How long do we have to keep business records?
    - Do we need a data retention schedule?
    - How do we stop archived records from being altered?
    - Is there a seven-year retention rule?
  keywords: [records management, archiving, WORM, legal hold]
  related: [nist-csf:PR.DS-01, soc-2:C1.1, gdpr:Art. 5, hipaa:164.316(b)(1)]

- id: A.5.34
  title: Privacy and protection of PII
  theme: organisational
  requirement: >-
    Find out which privacy laws and contract terms apply to the personal data that you hold, and meet them.
  points:
    - text:
        "ISO 27001 certification does not make you GDPR compliant: it supports the security duties but does not cover
        lawful basis, notices or individuals' rights."
    - text:
        The standard does not require a data protection officer, although privacy law may; ISO 27701 is the companion
        standard for privacy management.
  elements:
    - label: Privacy requirements met
      wording: Personal data is processed and protected in line with [applicable privacy laws], overseen by [role].
      cues: [personal data, PII, privacy laws, GDPR, data protection, personal information]
  criticality: high
  documents: [data-protection-policy, information-security-policy]
  evidence:
    - Privacy policy and record of processing
    - List of applicable privacy laws
  fix: Map the personal data that you hold, identify the laws that apply and assign someone to oversee them.
  questions:
    - Does certification make us compliant with privacy law?
    - What is required for personal data?
    - Do we need a privacy officer?
    - How should we protect customers' PII?
  keywords: [personally identifiable information, DPO, ISO 27701]
  related: [gdpr:Art. 32, gdpr:Art. 24, nist-csf:GV.OC-03]

- id: A.5.35
  title: Independent review of information security
  theme: organisational
  requirement: >-
    Have someone independent of the area review how you manage security, across people, processes and technology, at
    planned intervals and after significant change.
  points:
    - text:
        The reviewer need not be external; internal audit or a manager from another area will do if competent and outside
        the line of authority.
  elements:
    - label: Independent review held
      wording: Our approach to security is reviewed by an independent party at least [frequency] and after significant changes.
      accepted: every 3 years
      cues:
        [
          independent review,
          external audit,
          independent audit,
          third party audit,
          independent assessment,
          external assessor,
        ]
  criticality: medium
  documents: [internal-audit-procedure, information-security-policy]
  evidence:
    - Independent review report
    - Actions taken on it
  fix: Commission a review by someone who does not run security and report the results to management.
  questions:
    - Does an outsider have to review our security?
    - Can internal audit serve as the independent review?
    - Who counts as independent?
    - When does a major change call for a fresh outside look?
  keywords: [external assessment, second opinion, assurance review]
  related: [nist-csf:ID.IM-01, soc-2:CC4.1, hipaa:164.308(a)(8)]

- id: A.5.36
  title: Compliance with policies, rules and standards for information security
  theme: organisational
  requirement: >-
    Check regularly that your own security policies, rules and standards are being followed, and correct what is not.
  points:
    - text:
        These checks are made by managers and system owners in their own areas, so they need not be independent and do not
        replace internal audit.
  elements:
    - label: Compliance checked
      wording: Compliance with security policies is verified regularly through [reviews, spot checks and tool reports].
      cues:
        [
          verify compliance,
          compliance monitoring,
          compliance review,
          spot checks,
          compliance measurement,
          monitor adherence,
        ]
    - label: Deviations handled
      wording: Non-compliance is corrected, and exceptions need the documented approval of [role].
      cues: [exceptions, non-compliance, waiver, deviation, exemption]
  criticality: medium
  documents: [information-security-policy]
  evidence:
    - Results of compliance checks
    - Exception register
  fix: Have each policy owner run a recorded check on a schedule and log exceptions with an expiry date.
  questions:
    - How do we check that staff really follow our policies?
    - How should policy exceptions be handled?
    - Are spot checks needed besides audits?
    - Who verifies that systems meet our own standards?
  keywords: [self-assessment, waiver, adherence, control testing]
  related: [nist-csf:GV.OV-02, soc-2:CC4.1, pci-dss:12.4]

- id: A.5.37
  title: Documented operating procedures
  theme: organisational
  requirement: >-
    Write down how your IT systems and facilities are operated and make the procedures available to those who need them.
  points:
    - text:
        Not every task needs one; guidance points to tasks that many people do, that are rare, new or risky, or that are
        being handed over.
  elements:
    - label: Procedures written and available
      wording: Operating procedures for [backup, restart, maintenance and other tasks] are documented and available to
        operators.
      cues: [operating procedures, runbook, SOP, work instructions, procedures documented]
  criticality: medium
  documents: [operations-procedure]
  mandatory:
    - Operating procedures, where this control applies
  evidence:
    - Runbooks with owners and review dates
    - Proof that operators can reach them
  fix: Write runbooks for critical and rarely performed tasks and store them where on-call staff can find them.
  questions:
    - Which IT tasks need a written runbook?
    - Do we need SOPs for system administration?
    - Only one engineer knows how to restart production; is that a finding?
    - How detailed should IT instructions be?
  keywords: [SOP, runbook, knowledge base, key person]
  related: [soc-2:CC5.3, nist-csf:GV.PO-01, hipaa:164.316(a)]
