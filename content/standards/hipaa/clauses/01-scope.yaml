- id: "160.102"
  title: Who must comply
  theme: scope
  requirement: >-
    HIPAA applies to health plans, health care clearinghouses, and health care providers that send health information
    electronically in a standard transaction such as a claim. These are the covered entities; their business associates
    are bound too wherever a provision says so.
  points:
    - ref: "160.102(a)"
      text: "Holding health data is not enough: an employer, life insurer or consumer app is outside the rules unless it is a covered entity or works for one as a business associate."
    - ref: "160.102(a)(3)"
      text: A provider that never conducts a standard transaction electronically is not a covered entity.
    - { ref: "160.105", text: "Entities have 180 days from the effective date of a new or changed standard to comply, unless the rule sets another period." }
  criticality: high
  questions:
    - Who has to comply with these health privacy rules?
    - Is our fitness app covered?
    - A therapist takes only cash and never bills insurers. Do the rules reach her?
    - My boss told coworkers about my illness. Is an employer bound?
    - Does the law apply to software vendors?
    - A neighbor posted about someone's diagnosis online. Is a private person covered?
  keywords: [applicability, wearable, startup, dentist, pharmacy, insurer, small practice]
  related: ["gdpr:Art. 2", "gdpr:Art. 3"]

- id: "160.103"
  title: "Definitions: protected health information, covered entity, business associate"
  theme: scope
  requirement: >-
    Protected health information (PHI) is individually identifiable information, in any
    form, about a person's health, care or payment for care. A covered entity is a health plan, a clearinghouse or a
    provider that conducts standard transactions electronically. A business associate is an outside party that creates,
    receives, keeps or sends such information for a covered entity.
  points:
    - ref: "160.103"
      text: PHI excludes education records under FERPA, employment records that a covered entity holds as an employer, and information about someone dead for more than 50 years.
    - ref: "160.103"
      text: Electronic PHI (ePHI) is PHI kept in or sent by electronic media; a paper fax or voice call is not electronic if the information was not in electronic form just before.
    - ref: "160.103"
      text: Business associates include billing and claims services, subcontractors that handle PHI, and lawyers, accountants or consultants whose work involves receiving it.
    - ref: "160.103"
      text: A provider that receives information in order to treat the patient is not a business associate.
    - ref: "160.103"
      text: The workforce means employees, volunteers, trainees and others under the entity's direct control, paid or not.
    - ref: "160.103"
      text: A use happens inside the entity that holds the information; a disclosure is any release of it, or access to it, outside.
    - ref: "160.103"
      text: A clearinghouse converts health information between non-standard and standard formats for other entities.
    - ref: "160.103"
      text: An employer's plan is a group health plan if it has 50 or more participants or is administered by someone other than the employer.
    - ref: "160.103"
      text: A small health plan has annual receipts of $5 million or less.
    - ref: "160.103"
      text: Genetic information includes a person's and their relatives' genetic tests and family medical history, but not sex or age.
  criticality: high
  questions:
    - What counts as protected health information?
    - What is a business associate?
    - What is a covered entity?
    - What is the difference between PHI and ePHI?
    - Are sick notes in our HR files or a school nurse's records protected?
    - A company only stores patient files for a clinic and never opens them. What is its status?
    - Are volunteers part of the workforce?
  keywords: [meaning, glossary, IIHI, FERPA, clearinghouse, subcontractor]
  related: ["gdpr:Art. 4"]

- id: "160.203"
  title: Preemption of state law
  theme: scope
  requirement: >-
    HIPAA overrides a contrary state law, unless that law is a more stringent health privacy law or another listed
    exception applies. It is therefore a floor, and stricter state privacy rules must also be followed.
  points:
    - ref: "160.202"
      text: A state law is contrary when it is impossible to obey both, or when it obstructs the purposes of the federal rules.
    - ref: "160.202"
      text: More stringent means, for example, allowing fewer disclosures, giving greater rights of access or amendment, or requiring more detailed or longer records.
    - ref: "160.203(c)"
      text: State laws on reporting disease, injury, child abuse, births and deaths, and on public health surveillance, are not preempted.
    - ref: "160.203(d)"
      text: State laws that make health plans report for audits, program monitoring or licensing are not preempted.
    - ref: "160.203(a)"
      text: HHS may exempt a state law that is needed against fraud, for insurance regulation, for cost reporting or for a compelling public need, or that mainly regulates controlled substances.
  criticality: medium
  questions:
    - Which wins when state law and the federal rules conflict?
    - Our state gives only 15 days to release records. Which deadline applies?
    - A state statute demands written consent before HIV results go to an insurer. Can we ignore it?
    - Are state disease reporting laws overridden?
    - Can a state ask for an exception?
  keywords: [preempt, supersede, stricter, California, Texas, federal floor]

- id: "164.105"
  title: Hybrid and affiliated entities
  theme: scope
  requirement: >-
    A single legal entity with both covered and non-covered activities may designate its health care components, so that
    most of the rules apply only to them. Separate covered entities under common ownership or control may designate
    themselves as one affiliated covered entity.
  points:
    - ref: "164.105(a)(2)(ii)"
      text: A health care component must treat the rest of the organization as an outsider when it comes to sharing and securing PHI.
    - ref: "164.105(a)(2)(iii)"
      text: The designation must include every component that would be a covered entity or business associate if it stood alone.
    - ref: "164.103"
      text: Common ownership means an ownership or equity interest of 5 percent or more.
    - ref: "164.105(c)"
      text: A designation must be documented and kept for 6 years from its creation or last effective date, whichever is later.
  criticality: low
  mandatory:
    - Record of any hybrid or affiliated entity designation
  questions:
    - What is a hybrid entity?
    - A university runs a clinic. Is the whole university covered?
    - A supermarket's pharmacy wants to pass customer prescriptions to the store's marketing team. Can it?
    - Can hospitals in one group act as a single entity?
    - How do we document which divisions are covered?
  keywords: [ACE, health care component, county government, health system]

- id: "164.500"
  title: Reach of the Privacy Rule
  theme: scope
  requirement: >-
    The Privacy Rule applies to covered entities for protected health information (PHI) in any form, whether spoken, on
    paper or electronic, and to business associates where a provision says so.
  points:
    - ref: "164.500(b)"
      text: A clearinghouse acting as a business associate follows only some sections and may use the information only as its contract allows.
    - ref: "164.500(d)"
      text: The rule does not apply to federal agencies, or organizations acting for them, when they treat foreign national beneficiaries overseas.
    - ref: "164.534"
      text: Compliance with the Privacy Rule was due by April 14, 2003, or April 14, 2004 for small health plans.
  criticality: medium
  questions:
    - What does the Privacy Rule cover?
    - Are spoken conversations and paper charts protected?
    - When did the Privacy Rule take effect?
    - Which privacy duties bind a clearinghouse?
    - A US military hospital abroad treats a foreign national. Do the privacy duties apply?
  keywords: [oral information, compliance date, Subpart E]

- id: "164.501"
  title: "Privacy Rule definitions: treatment, payment, operations, marketing"
  theme: scope
  requirement: >-
    Treatment means providing, coordinating or managing care, including consultations and referrals. Payment means
    obtaining premiums or reimbursement and deciding coverage. Health care operations are the listed activities of
    running a covered entity, such as quality improvement, credentialing, training, audits, legal services and business
    management.
  points:
    - ref: "164.501"
      text: A designated record set is a provider's medical and billing records, a plan's enrollment, payment, claims and case management records, and any other records used to make decisions about people.
    - ref: "164.501"
      text: Psychotherapy notes are a mental health professional's notes on counseling conversations kept apart from the medical record; they exclude medication, session times, test results and summaries of diagnosis or progress.
    - ref: "164.501"
      text: Marketing is a message that encourages buying or using a product or service; messages about treatment, care coordination or the entity's own services are excluded unless a third party pays for them.
    - ref: "164.501"
      text: Refill reminders are not marketing if any payment for them is reasonably related to the cost of sending them.
    - ref: "164.501"
      text: Payment includes billing, collections, utilization review and giving limited details to consumer reporting agencies.
    - ref: "164.501"
      text: Research is a systematic investigation meant to add to generalizable knowledge.
  criticality: medium
  questions:
    - What are health care operations?
    - What is a designated record set?
    - What counts as psychotherapy notes?
    - Is a refill reminder considered marketing?
    - Is a quality improvement study research?
  keywords: [meaning, TPO, DRS, process notes, data aggregation]
  related: ["gdpr:Art. 4"]
