- id: "164.502(a)"
  title: When information may be used or disclosed
  theme: disclosures
  requirement: >-
    A covered entity or business associate may use or disclose protected health information (PHI) only as the Privacy
    Rule permits or requires. A covered entity may do so to the individual, for treatment, payment and operations, under
    a valid authorization, after a chance to object, or for the listed public interest purposes.
  points:
    - ref: "164.502(a)(2)"
      text: "The Privacy Rule compels only two disclosures by a covered entity: to individuals who ask for access or an accounting, and to HHS when it checks compliance."
    - ref: "164.502(a)(1)(iii)"
      text: An incidental disclosure, such as a name overheard in a waiting room, is allowed if reasonable safeguards and the minimum necessary rule were applied.
    - ref: "164.502(a)(3)"
      text: A business associate may use or disclose the information only as its contract allows or the law requires.
    - ref: "164.502(a)(4)"
      text: A business associate must disclose information to HHS for compliance checks, and as needed to meet a person's request for an electronic copy.
    - ref: "164.502(a)(5)(i)"
      text: Health plans, other than long-term care insurers, may not use or disclose genetic information for underwriting.
    - ref: "164.502(a)(5)(ii)"
      text: Selling the information needs the person's authorization; exceptions include public health, treatment and payment, mergers, and research for a cost-based fee.
    - ref: "164.502(a)(5)(iii)"
      text: The text bars disclosures made to investigate or punish lawful reproductive health care, but a federal court vacated that provision in June 2025 (not confirmed against an official text).
  elements:
    - label: Only permitted uses and disclosures
      wording: We use and disclose PHI only as the Privacy Rule permits or requires, or as the individual authorizes in writing.
      cues: [permitted uses, use or disclose, uses and disclosures, permitted or required]
    - label: No sale without authorization
      wording: We do not sell PHI without the individual's written authorization.
      cues: [sale of PHI, sell information, remuneration, not sell]
  criticality: critical
  documents: [data-protection-policy]
  evidence:
    - Use and disclosure policy
    - Sample of disclosures with their basis
  fix: List your routine uses and disclosures with the permission for each, and stop any that has none.
  questions:
    - When may patient information be shared without permission?
    - Are sign-in sheets and calling out names in the waiting room allowed?
    - A hospital employee looks up her ex-husband's chart out of curiosity and tells her friends. Is that permitted?
    - A pharmacy wants to sell its customer list to a data broker. Can it?
    - An insurer wants to use a member's DNA test to set her premium. May it?
    - A vendor wants to use our patients' records to train its own product. Is that allowed?
    - A doctor gives a patient her own test results. Is any form needed?
    - A nurse posts about a patient on social media. Is it a violation?
  keywords: [incidental disclosure, gossip, snooping, GINA, selling data, online review]
  related: ["gdpr:Art. 6", "gdpr:Art. 9", "soc-2:P4.1"]

- id: "164.502(b)"
  title: Minimum necessary
  theme: disclosures
  requirement: >-
    When it uses, discloses or requests protected health information (PHI), a covered entity or business associate must
    make reasonable efforts to limit it to the minimum necessary for the purpose.
  points:
    - ref: "164.502(b)(2)"
      text: The limit does not apply to disclosures to, or requests by, a provider for treatment.
    - ref: "164.502(b)(2)"
      text: It also does not apply to disclosures to the individual, under an authorization, to HHS for enforcement, or where required by law or needed to comply with the HIPAA rules.
  elements:
    - label: Limited to the purpose
      wording: We limit each use, disclosure and request of PHI to the minimum necessary for its purpose.
      cues: [minimum necessary, need to know, least amount, limit information]
  criticality: critical
  documents: [data-protection-policy, access-control-policy]
  evidence:
    - Minimum necessary policy
    - Sample releases
  fix: Require staff to release only the parts of a record that the purpose needs.
  questions:
    - What is the minimum necessary rule?
    - Does the limit apply when doctors share records for treatment?
    - An insurer asks about one visit and the clerk sends the patient's whole history. Is that too much?
    - What are the exceptions to sharing only what is needed?
    - A clinic gives a collection agency diagnoses along with the balances owed. Is that acceptable?
  keywords: [data minimization, oversharing, excessive]
  related: ["gdpr:Art. 5", "soc-2:P3.1"]

- id: "164.502(c)"
  title: Honoring an agreed restriction
  theme: disclosures
  requirement: >-
    A covered entity that has agreed to a restriction on protected health information (PHI) may not use or disclose the
    information against it, except as 164.522(a) allows, for example for emergency treatment.
  criticality: medium
  questions:
    - Are we bound once we accept a patient's restriction?
    - A clinic promised not to tell a patient's daughter about his condition, then a nurse told her. Is that a violation?
    - Can we break an agreed limit in an emergency?
    - Billing sent a claim that we had agreed to withhold. Is that permitted?
    - Does a promise not to share apply to all our staff?
  keywords: [promise, restricted record, flag]
  related: ["gdpr:Art. 18"]

- id: "164.502(d)"
  title: Creating and using de-identified information
  theme: disclosures
  requirement: >-
    A covered entity may use protected health information (PHI), or give it to a business associate, to create
    de-identified information. Once de-identified under 164.514, the information is outside the Privacy Rule.
  points:
    - ref: "164.502(d)(2)"
      text: Disclosing a code that allows re-identification counts as disclosing PHI, and information that is re-identified is protected again.
  criticality: medium
  questions:
    - Do the privacy rules apply to anonymized data?
    - Do we need patient permission to de-identify records?
    - A hospital gives records to its contractor to strip out the identifiers. Is that allowed?
    - A health plan shares fully de-identified statistics with a drug company. Can it?
    - What if the data is later re-identified?
  keywords: [anonymous, aggregate data, analytics]
  related: ["gdpr:Art. 11"]

- id: "164.502(e)"
  title: Disclosures to business associates
  theme: disclosures
  requirement: >-
    A covered entity may share protected health information (PHI) with a business associate, or let it handle the
    information on its behalf, only with satisfactory assurance that it will be safeguarded, set down in a written
    contract or arrangement. A business associate needs the same from its subcontractors.
  points:
    - ref: "164.502(e)(1)"
      text: The patient's authorization is not needed, and the covered entity does not have to contract with the subcontractors itself.
    - ref: "160.103"
      text: No agreement is needed to share information with another provider for treatment.
  elements:
    - label: Written agreement before sharing
      wording: We disclose PHI to a business associate only after it has signed a business associate agreement.
      cues: [business associate agreement, BAA, satisfactory assurances, business associate contract]
  criticality: critical
  documents: [supplier-policy, data-protection-policy]
  mandatory:
    - Business associate agreements
  evidence:
    - Vendor list matched to agreements
    - Purchasing checklist
  fix: Make a signed agreement a purchasing gate for any service that touches PHI.
  questions:
    - When do we need a business associate agreement?
    - A practice sends patient files to an outside billing firm under a written contract. Is that allowed without patient consent?
    - A doctor emails dictations to a transcription service with no contract. Is that permitted?
    - Can we put patient data into an AI chatbot?
    - Our claims processor passes records to its own subcontractor. What is needed?
    - Do we need a BAA with our lawyer, accountant or shredding company?
  keywords: [BAA, vendor, outsourcing, third party]
  related: ["gdpr:Art. 28", "iso-27001:A.5.19", "soc-2:P6.4"]

- id: "164.502(f)"
  title: Information about people who have died
  theme: disclosures
  requirement: >-
    The Privacy Rule protects a person's health information for 50 years after their death.
  points:
    - ref: "164.502(f)"
      text: The 50 years are a period of protection, not a duty to keep the records that long.
  criticality: low
  questions:
    - How long are records protected after death?
    - Does privacy end when a patient dies?
    - A historian asks for charts of patients who died in 1950. Can we share them?
    - A reporter wants the file of a celebrity who died last year. May the hospital release it?
    - Must we store a dead patient's records for 50 years?
  keywords: [deceased, decedent, archive, genealogy]

- id: "164.502(g)"
  title: Personal representatives, parents and minors
  theme: disclosures
  requirement: >-
    A covered entity must treat someone with legal authority to make health care decisions for a person as that person,
    for the information relevant to that role. A parent or guardian is normally the representative of a minor child.
  points:
    - ref: "164.502(g)(3)(i)"
      text: A parent is not the representative for care that the minor lawfully consented to alone, that a court or another authorized person approved, or that the parent agreed would be confidential.
    - ref: "164.502(g)(3)(ii)"
      text: State law that allows, requires or forbids disclosure to parents prevails; where it is silent and the parent is not the representative, a licensed professional decides on access.
    - ref: "164.502(g)(4)"
      text: An executor, administrator or other person with authority over the estate represents someone who has died.
    - ref: "164.502(g)(5)"
      text: The entity may refuse to treat someone as a representative if it reasonably believes there is abuse, neglect, domestic violence or danger, and judges that refusing serves the person's interests.
  elements:
    - label: Representatives recognized
      wording: We treat a verified personal representative as the individual, subject to the exceptions for minors and for abuse or endangerment.
      cues: [personal representative, legal guardian, power of attorney, parent minor, executor]
  criticality: high
  documents: [data-protection-policy, individual-rights-procedure]
  evidence:
    - Proof of authority on file
    - Guidance on state rules for minors
  fix: Tell staff which papers prove authority and when a minor controls their own record.
  questions:
    - Can parents see their child's medical records?
    - A 16-year-old lawfully consented to her own STI treatment and her mother demands the results. Must we give them?
    - A son holding health care power of attorney asks for his father's chart. Can he have it?
    - The executor of a patient's estate requests her records. Do we release them?
    - We suspect the guardian is abusing the patient. Can we refuse him?
    - Does a spouse automatically act for the patient?
  keywords: [teenager, adolescent, proxy, custody, emancipated, in loco parentis]
  related: ["gdpr:Art. 8"]

- id: "164.502(h)"
  title: Following confidential communication requests
  theme: disclosures
  requirement: >-
    When communicating protected health information (PHI), a covered provider or health plan must follow the alternative
    means or address that it has to accommodate under 164.522(b).
  criticality: low
  questions:
    - Must we use the contact method a patient chose?
    - A patient asked for calls to her cell only, and we left a message at home. Is that a violation?
    - A plan mailed a statement to the address a member had asked it to avoid. Was that allowed?
    - Do contact preferences bind the billing office?
    - Must automated reminders respect an alternative address?
  keywords: [voicemail, wrong address, contact preference]

- id: "164.502(i)"
  title: Acting consistently with the notice
  theme: disclosures
  requirement: >-
    A covered entity that must have a notice of privacy practices may not use or disclose protected health information
    (PHI) in a way that conflicts with it.
  points:
    - ref: "164.502(i)"
      text: Activities that need their own statement in the notice, such as fundraising and disclosure to a plan sponsor, are barred unless the statement is there.
  criticality: medium
  questions:
    - Are we bound by what our privacy notice says?
    - Our notice says we never share data for research, but a study wants it. Can we?
    - A hospital solicits donations though its notice does not mention fundraising. Is that allowed?
    - What if our practice differs from the published notice?
    - Can we start a new use before updating the notice?
  keywords: [NPP, broken promise, inconsistent]
  related: ["gdpr:Art. 5"]

- id: "164.502(j)"
  title: Whistleblowers and staff who are crime victims
  theme: disclosures
  requirement: >-
    A covered entity is not in violation when a workforce member or business associate, believing in good faith that it
    has acted unlawfully, broken professional standards or endangered people, discloses protected health information
    (PHI) to an oversight agency, public health authority, accreditation body or their own attorney.
  points:
    - ref: "164.502(j)(1)"
      text: The protection does not extend to disclosures to the press or the public.
    - ref: "164.502(j)(2)"
      text: A workforce member who is the victim of a crime may give law enforcement limited identifying details about the suspect, those listed in 164.512(f)(2)(i).
  criticality: medium
  questions:
    - Can an employee use patient records to report wrongdoing?
    - A nurse who believes her hospital is billing fraudulently shows charts to her lawyer. Is that allowed?
    - A technician sends records to the accreditor to report unsafe care. Is it a violation?
    - A patient assaulted an aide, who gave police his name and address. May she?
    - Can a whistleblower go to a journalist with patient files?
  keywords: [qui tam, misconduct, workplace violence]

- id: "164.504(e)"
  title: What a business associate contract must contain
  theme: disclosures
  requirement: >-
    A business associate contract must set out the permitted uses and disclosures of protected health information (PHI)
    and bind the business associate to safeguard it, report improper uses and breaches, bind its subcontractors, support
    individuals' rights, open its books to HHS, and return or destroy the information at the end. It must let the
    covered entity terminate for a material violation.
  points:
    - ref: "164.504(e)(1)"
      text: An entity that knows of a pattern of material breach by its business associate must take reasonable steps to cure it and, failing that, end the contract if feasible.
    - ref: "164.504(e)(2)(ii)(J)"
      text: If return or destruction is not feasible, the contract's protections continue and further use is limited to the reasons that prevent it.
    - ref: "164.504(e)(4)"
      text: The contract may let the business associate use the information for its own management, administration and legal duties, and disclose it for those purposes if the law requires or the recipient promises confidentiality and to report breaches.
    - ref: "164.504(e)(2)(i)"
      text: The contract may allow data aggregation for the covered entity's operations.
    - ref: "164.504(e)(3)"
      text: Two government bodies may use a memorandum of understanding instead.
    - ref: "164.504(e)(5)"
      text: The same terms apply between a business associate and its subcontractor.
    - { ref: "164.504(e)(2)(ii)(H)", text: "A business associate that carries out one of the covered entity's Privacy Rule duties must agree to follow the rules for that duty." }
  elements:
    - label: Uses limited to the contract
      wording: Business Associate shall use or disclose PHI only as this agreement permits or the law requires.
      cues: [permitted uses, not use disclose, required by law, permitted by agreement]
    - label: Safeguards and reporting
      wording: Business Associate shall safeguard PHI and report any use or disclosure not provided for, including breaches.
      cues: [appropriate safeguards, report unauthorized, report breach, not provided for]
    - label: Subcontractors bound
      wording: Subcontractors that handle PHI shall agree to the same restrictions and conditions.
      cues: [subcontractor, same restrictions, agents agree, flow down]
    - label: Support for rights and HHS
      wording: Business Associate shall make PHI available for access, amendment and accounting, and its records available to HHS.
      cues: [books and records, access amendment, accounting of disclosures, available Secretary]
    - label: Termination and return
      wording: Covered Entity may terminate for a material violation, and at the end Business Associate shall return or destroy all PHI.
      cues: [return or destroy, material breach, terminate agreement, retain no copies]
  criticality: critical
  documents: [processing-agreement, supplier-policy]
  mandatory:
    - Business associate contract
  evidence:
    - Signed agreements
    - Return or destruction certificates
  fix: Compare your template with each term of 164.504(e)(2) and amend agreements that lack one.
  questions:
    - What must a BAA include?
    - What happens to our data when the vendor contract ends?
    - We learned that our vendor keeps violating the agreement. What must we do?
    - A billing contractor shares patient data with its own auditor for its management needs. Can it?
    - Can a vendor combine data from several clients for benchmarking?
  keywords: [BAA template, business associate agreement, clauses, termination]
  related: ["gdpr:Art. 28", "iso-27001:A.5.20"]

- id: "164.504(f)"
  title: Group health plans and employers
  theme: disclosures
  requirement: >-
    A group health plan may give protected health information (PHI) to its sponsoring employer for plan administration
    only after the plan documents restrict its use and the sponsor certifies that it agrees. The sponsor may never use
    it for employment decisions or for other benefit plans.
  points:
    - ref: "164.504(f)(1)(ii)"
      text: Without those amendments the sponsor may receive summary health information to get premium bids or to change or end the plan.
    - ref: "164.504(f)(1)(iii)"
      text: The plan or its insurer may tell the sponsor who is enrolled or has disenrolled.
    - ref: "164.504(f)(2)(iii)"
      text: Plan documents must say which employees get access, confine them to plan administration and provide a way to resolve violations.
  elements:
    - label: Sponsor's use restricted
      wording: Our plan documents limit the sponsor's use of PHI to plan administration by named staff and forbid its use in employment decisions.
      cues: [plan sponsor, plan documents, plan administration, summary health information]
  onlyIf: the organization is or sponsors a group health plan that shares more than summary or enrollment information with the sponsor
  criticality: medium
  documents: [manual]
  evidence:
    - Plan amendment
    - Sponsor's certification
  fix: Amend the plan documents and obtain the sponsor's certification before sharing claims data.
  questions:
    - Can an employer see its employees' health plan claims?
    - A manager asks the company plan which workers have cancer before layoffs. May it answer?
    - An insurer gives an employer summary claims data to shop for quotes. Is that allowed?
    - Can the plan tell HR who is enrolled?
    - What must a sponsor certify?
  keywords: [self-insured, benefits, HMO, renewal]

- id: "164.504(g)"
  title: Entities with several covered functions
  theme: disclosures
  requirement: >-
    A covered entity that is any combination of health plan, provider and clearinghouse must follow the rules for each
    function it performs. Information about someone who uses only its plan or only its provider services may be used
    just for that function.
  criticality: low
  questions:
    - What if we are both an insurer and a provider?
    - A health system's hospital passes data on non-member patients to its insurance arm. Is that allowed?
    - Which rules apply to an integrated delivery system?
    - Can our plan's member data be used by our clinics for people they never treat?
    - Must each line of business comply separately?
  keywords: [payvider, integrated system, dual role]

- id: "164.506(a)"
  title: Treatment, payment and operations need no authorization
  theme: disclosures
  requirement: >-
    A covered entity may use or disclose protected health information (PHI) for treatment, payment or health care
    operations without the person's authorization, within the limits of 164.506(c). Psychotherapy notes, marketing and
    sales still need one, and genetic information may not be used for underwriting.
  elements:
    - label: Routine purposes stated
      wording: We use and disclose PHI for treatment, payment and health care operations without authorization.
      cues: [treatment payment operations, TPO, for treatment, health care operations]
  criticality: high
  documents: [data-protection-policy, privacy-notice]
  evidence:
    - Policy on routine uses
    - Examples in the privacy notice
  fix: Give staff examples of what counts as treatment, payment and operations.
  questions:
    - Do we need patient permission for treatment, billing and operations?
    - What does TPO allow?
    - Can we send appointment reminders without a signed form?
    - Which routine uses still need an authorization?
    - A clinic refuses to do any billing until a release is signed. Is one required?
  keywords: [TPO, routine use]
  related: ["gdpr:Art. 9"]

- id: "164.506(b)"
  title: Optional consent
  theme: disclosures
  requirement: >-
    A covered entity may ask for consent to use or disclose protected health information (PHI) for treatment, payment or
    operations, but does not have to. Such consent cannot stand in for an authorization where one is required.
  criticality: low
  questions:
    - What is the difference between consent and authorization?
    - Must patients sign a consent form at intake?
    - A patient signed our general consent. Can we use it to give her data to an advertiser?
    - A doctor asks for a patient's consent before sending a claim. Is that allowed?
    - Does a blanket consent cover psychotherapy notes?
  keywords: [intake form, voluntary consent]
  related: ["gdpr:Art. 7"]

- id: "164.506(c)"
  title: Sharing for treatment, payment and operations
  theme: disclosures
  requirement: >-
    A covered entity may use or disclose protected health information (PHI) for its own treatment, payment and
    operations, for any provider's treatment, and for the payment activities of another covered entity or provider. No
    authorization is needed.
  points:
    - ref: "164.506(c)(4)"
      text: Sharing for another covered entity's operations is allowed only if both have or had a relationship with the person, the information relates to it, and the purpose is quality, care coordination, competence review and similar activities, or fraud detection or compliance.
    - ref: "164.506(c)(5)"
      text: Participants in an organized health care arrangement may share information for its joint operations.
  criticality: high
  questions:
    - Can we send records to another doctor without a signed release?
    - A family physician refers a patient to a cardiologist and forwards her history and lab results. Is that permitted?
    - A hospital sends a diagnosis and procedure codes to the patient's insurer to get paid. Is that allowed?
    - An ambulance company asks the hospital for a patient's insurance details so it can bill. May we share them?
    - A health plan asks a clinic for its members' charts to measure quality of care. Can the clinic comply?
    - Can we send an unpaid bill to a collection agency?
    - A pharmacist calls the prescriber to discuss a patient's medication. Is that fine?
    - Our committee reviews charts to evaluate a surgeon's performance. Is permission needed?
  keywords: [referral, consultation, claims, prior authorization, care coordination, OHCA, peer review, nursing home transfer]
  related: ["gdpr:Art. 9"]

- id: "164.508(a)"
  title: When written authorization is required
  theme: disclosures
  requirement: >-
    A covered entity needs the person's valid written authorization for any use or disclosure of protected health
    information (PHI) that the rules do not otherwise permit, and must keep within its terms. It is specifically
    required for most uses of psychotherapy notes, for marketing and for any sale of the information.
  points:
    - ref: "164.508(a)(2)"
      text: Psychotherapy notes may be used without authorization by their author for treatment, in the entity's own mental health training, to defend against the person's legal action, and for a few legal, oversight, coroner and serious-threat purposes.
    - ref: "164.508(a)(3)"
      text: Face-to-face communications and promotional gifts of nominal value need no marketing authorization.
    - ref: "164.508(a)(3)(ii)"
      text: If a third party pays for the marketing, the authorization must say so.
    - ref: "164.508(a)(4)"
      text: An authorization for a sale must state that the entity will be paid.
  elements:
    - label: Authorization for other uses
      wording: We obtain written authorization before any use or disclosure not otherwise permitted, including marketing, sale and psychotherapy notes.
      cues: [written authorization, signed authorization, psychotherapy notes, marketing authorization]
  criticality: critical
  documents: [data-protection-policy, consent-procedure]
  evidence:
    - Signed authorizations
    - Review of marketing campaigns
  fix: Send marketing, testimonials and third-party releases through an authorization check.
  questions:
    - When do we need a patient's written authorization?
    - Can we use patient lists for marketing?
    - A drug maker pays a clinic to mail its diabetic patients an advertisement. Is that allowed?
    - A psychologist is asked to send her session notes to the client's insurer. May she?
    - An employer calls a doctor for a worker's test results. Can they be given?
    - We want to put a patient's photo and story on our website or let a TV crew film. What is needed?
    - A patient signs a form telling us to send his records to a life insurer. Can we?
  keywords: [release of information, testimonial, advertising, tracking pixel, therapy notes]
  related: ["gdpr:Art. 9", "soc-2:P2.1"]

- id: "164.508(b)"
  title: Validity and revocation of authorizations
  theme: disclosures
  requirement: >-
    An authorization is invalid if it has expired, is incomplete, is known to be revoked or materially false, or is
    improperly combined or made a condition of care. A person may revoke one in writing at any time, except so far as
    the entity has already relied on it.
  points:
    - ref: "164.508(b)(4)"
      text: Treatment, payment, enrollment and benefits may not depend on signing, except for research-related treatment, a plan's pre-enrollment eligibility checks or underwriting, and care given solely to produce information for a third party.
    - ref: "164.508(b)(3)"
      text: An authorization may not be merged with other documents, except with research permissions or certain other authorizations; one for psychotherapy notes combines only with another for such notes.
    - ref: "164.508(b)(6)"
      text: Signed authorizations must be kept for the six years set by 164.530(j).
    - { ref: "164.508(b)(5)(ii)", text: "Revoking an authorization given to obtain insurance does not stop the insurer from contesting a claim or the policy where other law allows that." }
  elements:
    - label: Right to revoke
      wording: Individuals may revoke an authorization in writing at any time, except where we have already acted on it.
      cues: [revoke authorization, revocation, withdraw authorization, revoke in writing]
    - label: No conditioning
      wording: We do not condition treatment, payment, enrollment or benefits on signing an authorization, except as the rule allows.
      cues: [condition treatment, refuse to sign, conditioning, eligibility for benefits]
  criticality: high
  documents: [consent-procedure, data-protection-policy]
  mandatory:
    - Signed authorizations
  evidence:
    - Revocation records
    - Validity checklist
  fix: Check expiry and revocation before each release.
  questions:
    - Can a patient take back an authorization?
    - A law firm sent a release that expired last month. Can we honor it?
    - Can we refuse to treat someone who will not sign a marketing release?
    - May the release be buried in our intake paperwork?
    - A clinic does a pre-employment exam only if the applicant lets the results go to the employer. Is that allowed?
  keywords: [defective, compound authorization, cancel, withdraw]
  related: ["gdpr:Art. 7"]

- id: "164.508(c)"
  title: What an authorization must contain
  theme: disclosures
  requirement: >-
    An authorization must describe the information, say who may disclose it and who may receive it, give the purpose and
    an expiration date or event, and be signed and dated. It must be in plain language.
  points:
    - ref: "164.508(c)(2)"
      text: It must also state the right to revoke, whether care or benefits depend on signing, and that the recipient may redisclose the information without this protection.
    - ref: "164.508(c)(1)"
      text: The rule sets no maximum duration and asks for no notary or witness; for research the expiration may be "none".
    - ref: "164.508(c)(1)(vi)"
      text: A representative who signs must describe their authority.
    - ref: "164.508(c)(4)"
      text: An entity that asks for an authorization must give the person a copy of the signed form.
  elements:
    - label: Core elements
      wording: The form identifies the information, who discloses and receives it, the purpose and the expiration, and is signed and dated.
      cues: [expiration date, expiration event, signature date, description of information]
    - label: Required statements
      wording: The form explains the right to revoke, whether treatment depends on signing and the possibility of redisclosure.
      cues: [redisclosure, re-disclosure, right to revoke, no longer protected]
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Authorization form
    - Sample of completed forms
  fix: Check your form for the six core elements and three statements.
  questions:
    - What must a release form include?
    - How long is an authorization valid?
    - Does the form have to be notarized?
    - We received a signed release that names no recipient or end date. Is it enough?
    - Must the patient get a copy?
  keywords: [ROI form, template, signature]
  related: ["gdpr:Art. 7"]

- id: "164.509"
  title: Attestation for reproductive health requests (vacated)
  theme: disclosures
  requirement: >-
    The text requires a signed attestation before protected health information (PHI) potentially related to reproductive
    health care is released for oversight, court proceedings, law enforcement or coroners, but a federal court vacated
    this section in June 2025 (not confirmed against an official text). Confirm its status before relying on it.
  points:
    - ref: "164.509(c)"
      text: As printed, the attestation identifies the information and the parties, states that the purpose is not a prohibited one, warns of criminal penalties, and is signed and dated.
    - ref: "164.509(d)"
      text: As printed, disclosure must stop if the attestation turns out to be materially false.
  criticality: low
  questions:
    - Is the reproductive health attestation still required?
    - A prosecutor asks for records of a patient's abortion. Is a signed statement needed first?
    - What happened to the 2024 reproductive privacy rule?
    - What did the attestation have to say?
    - Can an attestation be electronic?
  keywords: [abortion, contraception, IVF, Dobbs]

- id: "164.510(a)"
  title: Facility directories
  theme: disclosures
  requirement: >-
    Unless the patient objects, a provider may list their name, location, general condition and religion in its
    directory. It may give these to clergy, and all but religion to anyone who asks for the patient by name.
  points:
    - ref: "164.510(a)(2)"
      text: The patient must be told about the directory and given the chance to limit or refuse it, which can be done orally.
    - ref: "164.510(a)(3)"
      text: If the patient is incapacitated or it is an emergency, the provider may list them where that fits their known wishes and best interest, and must offer the choice once practicable.
  elements:
    - label: Chance to opt out
      wording: We tell patients about any facility directory and let them restrict or refuse their listing.
      cues: [facility directory, hospital directory, clergy, directory opt out]
  onlyIf: the provider keeps a directory of the patients in its facility
  criticality: low
  documents: [manual]
  evidence:
    - Admission script
    - Opt-out flags
  fix: Ask about the directory at admission and show opt-outs to the switchboard.
  questions:
    - Can a hospital tell callers that someone is a patient?
    - A visitor asks for a patient by name and is told her room and that she is stable. Is that allowed?
    - A priest asks for the list of Catholic patients. May we give it?
    - A patient opted out, but the front desk confirmed he was there. Is it a violation?
    - Can an unconscious patient be listed?
  keywords: [room number, chaplain, switchboard, reporter]

- id: "164.510(b)"
  title: Family, friends and others involved in care
  theme: disclosures
  requirement: >-
    A covered entity may share with family, close friends or others the patient names the protected health information
    (PHI) directly relevant to their part in the patient's care or payment. If the patient is present and capable, they
    must agree, not object when given the chance, or be reasonably understood not to object.
  points:
    - ref: "164.510(b)(3)"
      text: If the patient is absent or incapacitated, staff may share what is directly relevant when their professional judgment says it is in the patient's best interest, including letting someone pick up prescriptions or X-rays.
    - ref: "164.510(b)(1)(ii)"
      text: The entity may tell family or a caregiver of the patient's location, general condition or death.
    - ref: "164.510(b)(4)"
      text: Information may go to disaster relief organizations to help notify families.
    - ref: "164.510(b)(5)"
      text: After a death, relevant information may go to those who were involved in care or payment, unless the person was known to object.
  elements:
    - label: Sharing with those involved in care
      wording: We share relevant PHI with family or friends involved in care when the patient agrees or does not object, or when it is in an incapacitated patient's best interest.
      cues: [family member, family friends, involved in care, opportunity to object, disaster relief]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Guidance for staff
    - Recorded patient preferences
  fix: Ask patients who may be told about their care and record any objection.
  questions:
    - Can we talk to a patient's family about their condition?
    - A man is unconscious after a crash and the surgeon updates his wife. Is that allowed?
    - Can a friend pick up a prescription?
    - A patient brings her sister into the exam room and the doctor discusses the results. Is written permission needed?
    - An adult patient told us not to tell his parents, and they keep calling. May we answer?
    - After a tornado the Red Cross asks who was admitted so it can reach relatives. Can we say?
    - A daughter who cared for her late mother asks how she died. May we explain?
  keywords: [spouse, relative, caregiver, next of kin, partner, verbal agreement]
