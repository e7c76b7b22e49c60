- id: "164.314(a)(1)"
  title: Security terms with business associates
  theme: organization
  requirement: >-
    The contract or other arrangement with a business associate that handles electronic protected health information
    (ePHI) must meet the required specifications of 164.314(a)(2). They cover ordinary contracts, other arrangements
    such as those between government bodies, and contracts with subcontractors.
  elements:
    - label: Agreements carry security terms
      wording: Every business associate agreement contains the terms that the Security Rule requires for ePHI.
      cues: [business associate agreement, BAA, business associate contract, contract safeguards]
  criticality: high
  documents: [supplier-policy, processing-agreement]
  evidence:
    - Agreement template
    - Review of signed agreements against it
  fix: Check each agreement, including vendors' own forms, against the required security terms.
  questions:
    - Does a vendor's standard contract satisfy the Security Rule?
    - Is an NDA enough for a hosting company?
    - Do business associate contracts address the security of ePHI?
    - Has the template been reviewed against the rule?
    - Are older agreements brought up to date?
    - Is the right kind of arrangement used for each partner?
  keywords: [BAA template, organizational requirements, security addendum]
  related: ["iso-27001:A.5.20", "nist-csf:GV.SC-05", "gdpr:Art. 28"]

- id: "164.314(a)(2)(i)"
  title: Security content of a business associate contract (required)
  theme: organization
  requirement: >-
    The contract must bind the business associate to comply with the Security Rule, to bind by contract any
    subcontractor that handles electronic protected health information (ePHI), and to report every security incident it
    learns of, including breaches of unsecured information. This specification is required.
  elements:
    - label: Compliance with the Security Rule
      wording: Business Associate shall use appropriate safeguards and comply with the Security Rule for ePHI.
      cues: [comply Security Rule, Subpart C, appropriate safeguards, administrative physical technical]
    - label: Incident reporting
      wording: Business Associate shall report to Covered Entity any security incident or breach within [time] of becoming aware of it.
      cues: [report security incident, report breach, notify covered entity, becomes aware]
    - label: Subcontractors bound
      wording: Business Associate shall ensure that subcontractors handling ePHI agree in writing to the same requirements.
      cues: [subcontractor, same restrictions, agents agree, flow down]
  criticality: critical
  documents: [processing-agreement, supplier-policy]
  evidence:
    - Signed agreements with the three terms
    - Incident reports from vendors
  fix: Add Security Rule compliance, incident reporting and subcontractor flow-down to the template.
  questions:
    - Which security clauses must a BAA contain?
    - Must a vendor tell us about unsuccessful attacks?
    - Does the contract require the vendor to safeguard ePHI?
    - Does it require reporting of security incidents?
    - Is there an agreed way and time for the vendor to report?
    - Does it make the vendor bind its own suppliers?
  keywords: [BAA clauses, incident notice, contract terms]
  related: ["iso-27001:A.5.20", "gdpr:Art. 28"]

- id: "164.314(a)(2)(ii)"
  title: Other arrangements in place of a contract (required)
  theme: organization
  requirement: >-
    A covered entity meets the business associate contract standard if it has another arrangement that satisfies
    164.504(e)(3), such as a memorandum of understanding where both parties are government bodies. This specification is
    required where that route is used.
  points:
    - ref: "164.504(e)(3)(ii)"
      text: Where the law compels a business associate to perform the service, the covered entity must try in good faith to get assurances and, if it fails, document the attempt and the reasons.
  criticality: low
  questions:
    - Can two government agencies use an MOU instead of a BAA?
    - Can a statute take the place of the contract?
    - Does the memorandum achieve the same security objectives as a contract?
    - Are failed attempts to obtain assurances documented?
    - Do the agencies' own regulations bind the partner?
    - May a public body leave out the termination clause?
  keywords: [MOU, interagency agreement, public sector]

- id: "164.314(a)(2)(iii)"
  title: Contracts with subcontractors (required)
  theme: organization
  requirement: >-
    A business associate's contract with a subcontractor that handles electronic protected health information (ePHI)
    must meet the same security requirements as its own contract with the covered entity. This specification is
    required.
  elements:
    - label: Same terms down the chain
      wording: Each subcontractor that handles ePHI signs an agreement with the same security terms that bind us.
      cues: [subcontractor agreement, subcontractor, subprocessor, same restrictions, downstream]
  onlyIf: the business associate passes ePHI to subcontractors
  criticality: high
  documents: [processing-agreement, supplier-policy]
  evidence:
    - Subcontractor list
    - Signed downstream agreements
  fix: Sign a business associate agreement with each subcontractor before it receives ePHI.
  questions:
    - Do our subcontractors need their own BAA?
    - We are a software vendor hosting on a public cloud. Who signs with the cloud provider?
    - Have all downstream suppliers with ePHI been identified?
    - Do their contracts mirror ours?
    - Must they report incidents to us?
    - How far down the chain do the duties go?
  keywords: [sub-BAA, fourth party, flow-down]
  related: ["iso-27001:A.5.21", "gdpr:Art. 28"]

- id: "164.314(b)(1)"
  title: Security duties of group health plans
  theme: organization
  requirement: >-
    A group health plan must see that its plan documents commit the plan sponsor to reasonably and appropriately
    safeguard the electronic protected health information (ePHI) it handles for the plan.
  points:
    - ref: "164.314(b)(1)"
      text: The duty does not apply if the sponsor gets only summary health information, enrollment information or information released under an authorization.
  elements:
    - label: Plan documents bind the sponsor
      wording: Our group health plan documents require the plan sponsor to safeguard ePHI; [state if there is no such plan].
      cues: [plan sponsor, group health plan, plan documents, self-insured]
  onlyIf: the organization is or sponsors a group health plan that shares more than summary or enrollment information with the sponsor
  criticality: medium
  documents: [manual]
  evidence:
    - Plan documents
    - Record of what data the sponsor receives
  fix: Find out what ePHI the employer receives and amend the plan documents if it goes beyond the exceptions.
  questions:
    - Does a self-insured employer have to secure its health plan data?
    - We get only enrollment data from our plan. Do the security terms apply?
    - Does the sponsor receive ePHI on the plan's behalf?
    - Do plan documents require the sponsor to protect it?
    - Has the plan checked whether an exception applies?
    - Is the sponsor's handling of plan data reviewed?
  keywords: [employer plan, ERISA, self-funded]

- id: "164.314(b)(2)"
  title: Security terms in plan documents (required)
  theme: organization
  requirement: >-
    Plan documents must require the plan sponsor to apply administrative, physical and technical safeguards to
    electronic protected health information (ePHI), back the separation of plan and employer with security measures,
    bind its agents to protect the data, and report security incidents to the plan. This specification is required.
  elements:
    - label: The four sponsor commitments
      wording: The plan sponsor shall safeguard ePHI, secure the separation between plan and employer, bind its agents and report security incidents to the plan.
      cues: [plan sponsor safeguards, adequate separation, sponsor report incident, plan amendment]
  onlyIf: the organization is or sponsors a group health plan that shares more than summary or enrollment information with the sponsor
  criticality: medium
  documents: [manual]
  evidence:
    - Signed plan amendment
    - Access list for benefits staff
  fix: Amend the plan documents with all four commitments.
  questions:
    - What security wording goes into a health plan amendment?
    - Must the employer tell its plan about an incident?
    - Have plan documents been amended to require safeguards?
    - Is the separation between plan and sponsor backed by security measures?
    - Do the sponsor's agents agree to protect the data?
    - Is there a procedure for the sponsor to report incidents?
  keywords: [benefits department, firewall, wrap document]

- id: "164.316(a)"
  title: Security policies and procedures
  theme: organization
  requirement: >-
    A covered entity or business associate must implement reasonable and appropriate policies and procedures to comply
    with the Security Rule, given its size, infrastructure, costs and risks. It may change them at any time if the
    changes are documented and put into effect.
  elements:
    - label: Policies adopted for the rule
      wording: We maintain and implement approved security policies and procedures that address each standard of the Security Rule.
      cues: [security policies procedures, policy approved, policy management, maintain policies]
  criticality: high
  documents: [information-security-policy]
  mandatory:
    - Security policies and procedures
  evidence:
    - Policy set mapped to the standards
    - Approval records
  fix: Map each standard to a policy that describes what you really do, and fill the gaps.
  questions:
    - Which written security policies do we need?
    - Can we just use a template policy pack?
    - Are policies in place for every standard and specification?
    - Do they reflect the organization's size and actual operations?
    - Is there a process for creating, approving and changing them?
    - Are changes to policies documented and communicated?
  keywords: [policy manual, SOP, policy framework]
  related: ["iso-27001:A.5.1", "nist-csf:GV.PO-01", "soc-2:CC5.3"]

- id: "164.316(b)(1)"
  title: Security documentation
  theme: organization
  requirement: >-
    A covered entity or business associate must keep its security policies and procedures in writing, along with a
    record of every action, activity or assessment that the Security Rule says to document. Electronic form is enough,
    and the three specifications (time limit, availability and updates) are all required.
  elements:
    - label: Policies and actions in writing
      wording: We keep our security policies, and records of required actions and assessments, in written or electronic form.
      cues: [written electronic form, maintain documentation, documented policies, document control, records maintained]
  criticality: medium
  documents: [document-control-procedure, information-security-policy]
  mandatory:
    - Written security policies and records of required actions and assessments
  evidence:
    - Document register
    - Sample assessment records
  fix: Keep policies and compliance records in one controlled repository.
  questions:
    - Do security policies have to be written down?
    - Can compliance records be kept electronically?
    - Are all required actions and assessments recorded?
    - Are decisions on security controls documented with their reasons?
    - Is someone responsible for maintaining the documentation?
    - Could we produce our records if the regulator asked?
  keywords: [paper trail, recordkeeping, repository]
  related: ["iso-27001:7.5"]

- id: "164.316(b)(2)(i)"
  title: Six-year retention of security documentation (required)
  theme: organization
  requirement: >-
    Security Rule documentation must be kept for 6 years from when it was created or was last in effect, whichever is
    later. This specification is required.
  points:
    - text: The six years apply to compliance documents; HIPAA sets no retention period for medical records, which is left to state and other law.
  elements:
    - label: Kept for six years
      wording: We retain security documentation for six years from its creation or the date it was last in effect, whichever is later.
      limit: at least 6 years
      cues: [six years, 6 years, retain documentation, retention period]
  criticality: medium
  documents: [retention-policy, document-control-procedure]
  evidence:
    - Retention schedule
    - Archive of superseded policies
  fix: Archive each superseded policy and record for six years from the day it stopped applying.
  questions:
    - How long must we keep security policies and risk assessments?
    - Can we delete a policy that we replaced last year?
    - Is documentation retained for six years?
    - Are superseded versions archived?
    - Does the retention schedule count from the last effective date?
    - Can old records still be retrieved?
  keywords: [archive, time limit, record retention]
  related: ["iso-27001:A.5.33"]

- id: "164.316(b)(2)(ii)"
  title: Availability of documentation (required)
  theme: organization
  requirement: >-
    Security documentation must be available to the people who have to carry out the procedures it describes. This
    specification is required.
  elements:
    - label: Staff can reach the documents
      wording: Current policies and procedures are available at [location] to everyone who must implement them.
      cues: [policies available, intranet, policies accessible, published policies, distributed workforce]
  criticality: low
  documents: [document-control-procedure, information-security-policy]
  evidence:
    - Policy portal
    - Staff acknowledgments
  fix: Publish current procedures where the people who perform them can find them.
  questions:
    - Must employees be able to read the security procedures?
    - Can the policy binder stay locked in one office?
    - Is documentation available to those who implement it?
    - Do staff know where to find it?
    - Is the published copy the current one?
    - Can remote staff reach it?
  keywords: [wiki, handbook, distribution]
  related: ["iso-27001:A.5.37"]

- id: "164.316(b)(2)(iii)"
  title: Updating documentation (required)
  theme: organization
  requirement: >-
    Security documentation must be reviewed periodically and updated when environmental or operational changes affect
    the security of electronic protected health information (ePHI). This specification is required.
  points:
    - text: The rule sets no review interval; yearly review is common practice.
  elements:
    - label: Periodic review and update
      wording: Security policies are reviewed every [interval] and updated after changes that affect ePHI.
      accepted: every 3 years
      cues: [policy review, reviewed annually, update policies, revision history, version control]
  criticality: medium
  documents: [document-control-procedure, information-security-policy]
  evidence:
    - Revision history
    - Review schedule
  fix: Give each document an owner and a next review date.
  questions:
    - How often must security policies be reviewed?
    - We moved to the cloud. Must our documents change?
    - Is documentation reviewed on a schedule?
    - Is it updated after operational changes?
    - Is there version control?
    - Is input sought from the staff who use it?
  keywords: [annual review, outdated policy, revision]
  related: ["iso-27001:A.5.1", "nist-csf:GV.PO-02"]
