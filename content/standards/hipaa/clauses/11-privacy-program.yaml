- id: "164.530(a)"
  title: Privacy official and contact person
  theme: privacy-program
  requirement: >-
    A covered entity must designate a privacy official to develop and implement its privacy policies, and a contact
    person or office to receive complaints and answer questions about its notice. Both designations must be documented.
  points:
    - ref: "164.530(a)(1)"
      text: The rule sets no qualification or size threshold, and one person may hold both roles.
  elements:
    - label: A named privacy official
      wording: "[Name or role] is our Privacy Officer and the contact for privacy questions and complaints."
      cues: [privacy officer, privacy official, privacy contact, chief privacy]
  criticality: high
  documents: [data-protection-policy, roles-and-responsibilities]
  mandatory:
    - Designation of the privacy official and contact
  evidence:
    - Appointment record
    - Contact details in the notice
  fix: Appoint the privacy official and contact in writing.
  questions:
    - Do we need a privacy officer?
    - Can the office manager be the privacy official in a solo practice?
    - Who takes patients' privacy questions?
    - Must the appointment be in writing?
    - Is a data protection officer required?
  keywords: [CPO, DPO, compliance officer]
  related: ["gdpr:Art. 37"]

- id: "164.530(b)"
  title: Privacy training
  theme: privacy-program
  requirement: >-
    A covered entity must train all workforce members on its privacy and breach policies as their jobs require, and
    document that it did. New members are trained within a reasonable time of joining, and affected members within a
    reasonable time of a material change.
  points:
    - ref: "164.530(b)(2)"
      text: The rule sets no annual cycle, course length or fixed number of days.
  elements:
    - label: Workforce trained on privacy
      wording: All workforce members are trained on our privacy policies when they join and after material changes.
      cues: [privacy training, HIPAA training, train workforce, new hire training]
    - label: Training documented
      wording: We record who completed training and when.
      cues: [training records, document training, training log, training completion]
  criticality: high
  documents: [training-plan, data-protection-policy]
  mandatory:
    - Training records
  evidence:
    - Completion records
    - Course content
  fix: Train new starters before they handle PHI and keep the records six years.
  questions:
    - How often is privacy training required?
    - How soon must new hires be trained?
    - Do volunteers and students need training?
    - We changed our release policy. Must staff be retrained?
    - What proof of training do we keep?
  keywords: [refresher, orientation, annual course]
  related: ["gdpr:Art. 39", "iso-27001:A.6.3"]

- id: "164.530(c)"
  title: Safeguards for information in any form
  theme: privacy-program
  requirement: >-
    A covered entity must have appropriate administrative, technical and physical safeguards for the privacy of
    protected health information (PHI) in any form, including paper and speech. They must reasonably protect against
    improper use or disclosure, deliberate or not, and limit incidental disclosures.
  elements:
    - label: Reasonable safeguards
      wording: We protect spoken, paper and electronic PHI with reasonable safeguards such as locked storage, shredding and discreet conversation.
      cues: [reasonable safeguards, administrative technical physical, locked cabinets, shred, incidental disclosures]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Walk-through results
    - Shredding records
  fix: Walk the premises for exposed charts, printers and bins, and fix what you find.
  questions:
    - How must paper records be protected and disposed of?
    - A clinic threw patient files in a public dumpster. Is that a violation?
    - Staff discuss patients loudly in the elevator. Is that allowed?
    - What precautions apply to faxing and voicemail?
    - Do we need soundproof rooms?
    - Charts are left on the counter where visitors can read them. Is that acceptable?
  keywords: [shredding, whiteboard, overheard, filing cabinet, trash]
  related: ["gdpr:Art. 32", "iso-27001:A.7.7"]

- id: "164.530(d)"
  title: Complaints to the entity
  theme: privacy-program
  requirement: >-
    A covered entity must have a process for people to complain about its privacy and breach policies or its compliance,
    and must document every complaint and any outcome.
  points:
    - ref: "164.530(d)"
      text: The rule sets no deadline for answering a complaint.
  elements:
    - label: A complaint process with records
      wording: Individuals may complain to [contact] about our privacy practices, and we record each complaint and its outcome.
      cues: [privacy complaint, complaint process, complaint log, file a complaint]
  criticality: medium
  documents: [data-protection-policy]
  mandatory:
    - Record of complaints and their disposition
  evidence:
    - Complaint log
    - Published procedure
  fix: Open one complaint channel and log each case with its outcome.
  questions:
    - Do we need a process for privacy complaints?
    - A patient complained at the desk that her data was shared. Must we record it?
    - How quickly must we answer a complaint?
    - Do we log complaints that turn out to be unfounded?
    - How can a patient complain to the clinic itself?
  keywords: [grievance, hotline]
  related: ["soc-2:P8.1"]

- id: "164.530(e)"
  title: Sanctions for privacy violations
  theme: privacy-program
  requirement: >-
    A covered entity must have and apply appropriate sanctions against workforce members who break its privacy policies
    or the Privacy and Breach Rules, and must document those it applies.
  points:
    - ref: "164.530(e)(1)"
      text: This does not apply to protected whistleblowing, reports by crime victims, or complaints and testimony protected from retaliation.
  elements:
    - label: Privacy violations sanctioned
      wording: Workforce members who violate privacy policies are disciplined, and each sanction is documented.
      cues: [sanctions, disciplinary action, privacy violation, including termination]
  criticality: high
  documents: [data-protection-policy, hr-security-policy]
  mandatory:
    - Record of sanctions applied
  evidence:
    - Sanction scale
    - Case records
  fix: Apply one scale of sanctions to all staff and record each case.
  questions:
    - What must happen to an employee who violates patient privacy?
    - A clerk peeked at a celebrity's chart. Do we have to fire him?
    - Must discipline be documented?
    - Can we sanction a whistleblower?
    - Do sanctions apply to physicians and volunteers?
  keywords: [discipline, dismissal, snooping]
  related: ["iso-27001:A.6.4"]

- id: "164.530(f)"
  title: Mitigating harm
  theme: privacy-program
  requirement: >-
    A covered entity must lessen, as far as practicable, any harm it knows of from an improper use or disclosure of
    protected health information (PHI) by itself or its business associate.
  elements:
    - label: Known harm mitigated
      wording: We mitigate, as far as practicable, any known harmful effect of an improper use or disclosure.
      cues: [mitigate harm, harmful effect, mitigation disclosure, retrieve information]
  criticality: medium
  documents: [data-protection-policy, breach-notification-procedure]
  evidence:
    - Mitigation notes in incident files
    - Recipients' confirmations of destruction
  fix: Add recovery of the information and help for the person to the incident checklist.
  questions:
    - What must we do to limit the damage after a wrongful disclosure?
    - We mailed records to the wrong person. Should we try to get them back?
    - Must we mitigate harm that our vendor caused?
    - Does mitigation apply when no breach notice is due?
    - Should we ask the recipient to confirm deletion?
  keywords: [damage control, remediation, recall]
  related: ["iso-27001:A.5.26"]

- id: "164.530(g)"
  title: No intimidation or retaliation
  theme: privacy-program
  requirement: >-
    A covered entity may not intimidate, threaten, coerce, discriminate against or retaliate against anyone for using
    their rights under the Privacy and Breach Rules, including by complaining.
  elements:
    - label: Retaliation prohibited
      wording: We do not intimidate or retaliate against anyone who exercises a privacy right or makes a complaint.
      cues: [retaliation, retaliate, intimidate, reprisal]
  criticality: medium
  documents: [data-protection-policy, whistleblowing-policy]
  evidence:
    - Non-retaliation policy
    - Review of actions against complainants
  fix: Require an independent check before any adverse step against someone who has complained.
  questions:
    - Can a practice drop a patient for making a privacy complaint?
    - A doctor threatened a patient who asked for her records. Is that allowed?
    - Do we need a non-retaliation policy?
    - Can a plan treat a member worse for requesting a restriction?
    - Can we pressure someone to withdraw a grievance?
  keywords: [reprisal, punish, discharge patient]

- id: "164.530(h)"
  title: No waiver of rights
  theme: privacy-program
  requirement: >-
    A covered entity may not make people give up their privacy or breach notification rights, or their right to complain
    to HHS, as a condition of treatment, payment, enrollment or benefits.
  elements:
    - label: No waiver demanded
      wording: We never require individuals to waive their HIPAA rights to receive treatment, payment, enrollment or benefits.
      cues: [waive rights, waiver of rights, not require waive, waiver condition]
  criticality: low
  documents: [manual]
  evidence:
    - Intake and enrollment forms
    - Policy statement
  fix: Remove any waiver of privacy rights from your forms.
  questions:
    - Can patients be asked to sign away their privacy rights?
    - Our intake form says patients agree not to complain to the government. Is that allowed?
    - Can enrollment depend on giving up access to records?
    - May we have people waive breach notices?
    - A clinic refuses care unless rights are waived. Can it?
  keywords: [disclaimer, gag clause]

- id: "164.530(i)"
  title: Privacy policies and procedures
  theme: privacy-program
  requirement: >-
    A covered entity must implement policies and procedures reasonably designed, for its size and activities, to comply
    with the Privacy and Breach Rules. It must update them promptly when the law changes.
  points:
    - ref: "164.530(i)(4)"
      text: A change to a practice stated in the privacy notice cannot take effect before the revised notice does, and reaches earlier information only if the notice reserved that right.
    - ref: "164.530(i)(5)"
      text: Other policies may change at any time if they still comply and are documented first.
  elements:
    - label: Policies kept in line with the law
      wording: We maintain privacy policies and procedures and revise them promptly when the law or our practices change.
      cues: [privacy policies procedures, changes in law, revise policies, policy review]
  criticality: high
  documents: [data-protection-policy]
  mandatory:
    - Privacy and breach policies and procedures
  evidence:
    - Approved policies
    - Revision history
  fix: Assign someone to watch for legal changes and update policies and the notice together.
  questions:
    - Which written privacy policies must we have?
    - The law changed. How soon must our policies follow?
    - Can a new practice apply to data we already hold?
    - Can a small office have simpler procedures?
    - Must the notice change before the policy does?
  keywords: [privacy manual, policy update]
  related: ["gdpr:Art. 24", "iso-27001:A.5.34"]

- id: "164.530(j)"
  title: Privacy documentation and six-year retention
  theme: privacy-program
  requirement: >-
    A covered entity must keep its privacy policies, required written communications and records of required actions for
    six years from their creation or the date they were last in effect, whichever is later. Paper or electronic form is
    acceptable.
  points:
    - ref: "164.530(j)(2)"
      text: HIPAA sets no retention period for medical records themselves; that comes from state and other law.
    - ref: "164.530(j)(1)(iv)"
      text: The records must be enough to prove that breach notices were given or were not due.
  elements:
    - label: Kept for six years
      wording: We retain privacy policies and required records for six years from creation or last effective date, whichever is later.
      limit: at least 6 years
      cues: [six years, 6 years, retain documentation, retention period]
  criticality: high
  documents: [retention-policy, data-protection-policy]
  mandatory:
    - Privacy policies, required communications and records of required actions
  evidence:
    - Retention schedule
    - Archived policies, authorizations and logs
  fix: Add privacy records to the retention schedule at six years from last effect.
  questions:
    - How long must compliance records be kept?
    - How long do we have to keep medical records?
    - Is the retention period seven years?
    - When can we destroy old authorizations and training logs?
    - Can privacy paperwork be stored electronically?
  keywords: [record retention, archive, recordkeeping]
  related: ["gdpr:Art. 30", "iso-27001:A.5.33"]

- id: "164.530(k)"
  title: Relief for fully insured group health plans
  theme: privacy-program
  requirement: >-
    A group health plan that provides benefits only through an insurer or HMO, and handles only summary and enrollment
    information, is excused from the duties on a privacy official, training, safeguards, complaints, sanctions,
    mitigation and policies.
  points:
    - ref: "164.530(k)"
      text: It must still avoid retaliation and waivers of rights, and keep any amended plan documents.
  criticality: low
  questions:
    - Does a fully insured employer plan need a privacy program?
    - We only see enrollment data. Do we need a privacy officer for our plan?
    - Does the relief cover self-funded plans?
    - Which duties remain for a hands-off plan?
    - Our insured plan began receiving claims details. What changes?
  keywords: [exemption, small employer, hands-off]

- id: "164.532"
  title: Transition provisions
  theme: privacy-program
  requirement: >-
    A covered entity may still rely on a permission obtained before its compliance date for information it held by then,
    and on earlier research consents or waivers, unless it has agreed to a restriction. The grace period for older
    business associate contracts ended on September 22, 2014 at the latest.
  points:
    - ref: "164.532(e)"
      text: That grace period covered compliant contracts made before January 25, 2013 and not renewed or changed between March 26 and September 23, 2013.
  criticality: low
  questions:
    - Are permissions signed before 2003 still valid?
    - Is a vendor agreement from 2010 still good enough?
    - When did the Omnibus Rule grace period end?
    - A study enrolled its subjects before the Privacy Rule. Can it keep using their data?
    - Are old data use agreements grandfathered?
  keywords: [grandfathering, legacy consent, Omnibus]
