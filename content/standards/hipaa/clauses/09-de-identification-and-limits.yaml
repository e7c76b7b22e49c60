- id: "164.514(a)"
  title: The de-identification standard
  theme: disclosures
  requirement: >-
    Health information is not individually identifiable, and so is not protected, if it does not identify a person and
    there is no reasonable basis to believe it could be used to do so. Only the two methods in 164.514(b) establish
    this.
  criticality: medium
  questions:
    - When is health data no longer identifiable?
    - Is removing the name enough?
    - A doctor describes a rare case without names, but locals could tell who it is. Is it anonymous?
    - Are aggregate counts protected?
    - What does de-identified mean?
  keywords: [anonymous, anonymization, identifiability]
  related: ["gdpr:Art. 4"]

- id: "164.514(b)"
  title: Safe harbor and expert determination
  theme: disclosures
  requirement: >-
    Information can be de-identified in two ways: a qualified expert finds and documents that the risk of identification
    is very small, or 18 kinds of identifier are removed (safe harbor) and the entity has no actual knowledge that the
    rest could identify anyone.
  points:
    - ref: "164.514(b)(2)(i)"
      text: The 18 identifiers are names; places smaller than a state; dates other than the year; phone numbers; fax numbers; email addresses; Social Security, medical record, health plan, account and license numbers; vehicle identifiers; device identifiers; URLs; IP addresses; biometrics; full-face images; and any other unique number, characteristic or code.
    - ref: "164.514(b)(2)(i)(B)"
      text: The first three digits of a ZIP code may stay if that area holds more than 20,000 people; otherwise they become 000.
    - ref: "164.514(b)(2)(i)(C)"
      text: Ages over 89 must be removed or grouped as 90 or older.
    - ref: "164.514(b)(2)(i)"
      text: Identifiers of the person's relatives, employers and household members must go too.
  elements:
    - label: An approved method is used
      wording: We treat data as de-identified only after expert determination or removal of all 18 safe harbor identifiers.
      cues: [de-identified, safe harbor, expert determination, 18 identifiers, remove identifiers]
  onlyIf: the organization de-identifies health information
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Expert's report
    - Field-by-field removal checklist
  fix: Choose a method for each data set and check free text and images as well as fields.
  questions:
    - What are the 18 identifiers?
    - How do we de-identify patient data?
    - Can we keep ZIP codes, birth dates and ages in an anonymized set?
    - Is an IP address an identifier?
    - A hospital's statistician certifies a very small re-identification risk and the data goes to a startup. Is that allowed?
  keywords: [anonymize, redact, masking, statistical method]
  related: ["iso-27001:A.8.11"]

- id: "164.514(c)"
  title: Re-identification codes
  theme: disclosures
  requirement: >-
    A covered entity may attach a code that lets it re-identify de-identified records, if the code is not derived from
    information about the person and cannot be translated to identify them. It may not use or disclose the code for any
    other purpose, or reveal the mechanism.
  criticality: low
  questions:
    - Can we keep a key to re-link de-identified records?
    - Is a hashed Social Security number an acceptable study ID?
    - A recipient asks for our lookup table. Can we share it?
    - May we use initials and birth year as a code?
    - Is pseudonymized data de-identified?
  keywords: [pseudonym, token, crosswalk]
  related: ["gdpr:Art. 4", "iso-27001:A.8.11"]

- id: "164.514(d)"
  title: Putting minimum necessary into practice
  theme: disclosures
  requirement: >-
    A covered entity must identify which staff or classes of staff need protected health information (PHI), and which
    categories each needs, and limit access to match. Routine disclosures and requests need standard protocols, and
    others need case-by-case review against criteria.
  points:
    - ref: "164.514(d)(5)"
      text: An entire medical record may be used, disclosed or requested only when that is specifically justified.
    - ref: "164.514(d)(3)(iii)"
      text: The entity may reasonably rely on a request being the minimum when it comes from another covered entity, a public official or its own professional adviser who says so, or a researcher with the required documents.
  elements:
    - label: Access defined by role
      wording: For each role we define the categories of PHI needed and limit access to them.
      cues: [role based access, classes of persons, categories of PHI, job duties access]
    - label: Protocols for releases
      wording: Routine disclosures and requests follow standard protocols, and others are reviewed individually.
      cues: [routine disclosures, non-routine, entire medical record, case by case, standard protocols]
  criticality: high
  documents: [data-protection-policy, access-control-policy]
  evidence:
    - Role and data matrix
    - Release protocols
  fix: Write a role-to-data table and a protocol for each recurring release.
  questions:
    - How do we decide which staff may see which parts of a record?
    - When can the entire chart be released?
    - Can we trust that another insurer's request asks only for what it needs?
    - Must every routine disclosure be reviewed individually?
    - Our schedulers can read all clinical notes. Is that acceptable?
  keywords: [access matrix, reasonable reliance]
  related: ["gdpr:Art. 25", "iso-27001:A.5.15"]

- id: "164.514(e)"
  title: Limited data sets and data use agreements
  theme: disclosures
  requirement: >-
    A covered entity may use or disclose a limited data set, which has 16 kinds of direct identifier removed, only for
    research, public health or health care operations and only under a data use agreement. It may keep dates, town or
    city, state and ZIP code, and it is still protected health information (PHI).
  points:
    - ref: "164.514(e)(4)(ii)"
      text: The agreement sets the permitted uses and users, and binds the recipient to safeguard the data, report misuse, bind its agents, and not identify or contact the people.
    - ref: "164.514(e)(4)(iii)"
      text: If a known pattern of material breach by the recipient cannot be cured, the entity must stop disclosing and report it to HHS.
  elements:
    - label: Data use agreement
      wording: We share a limited data set only for research, public health or operations under a signed data use agreement.
      cues: [limited data set, data use agreement, DUA, direct identifiers]
  onlyIf: limited data sets are used or shared
  criticality: medium
  documents: [manual]
  mandatory:
    - Data use agreement for each limited data set
  evidence:
    - Signed data use agreements
    - Field list of each extract
  fix: Sign a data use agreement before each extract leaves.
  questions:
    - What is a limited data set?
    - When do we need a data use agreement?
    - A hospital gives researchers records with admission dates and ZIP codes but no names, under a signed agreement. Is that allowed?
    - Can a limited data set go to a marketing firm?
    - The recipient tried to contact patients. What must we do?
  keywords: [DUA, LDS, partially de-identified]
  related: ["gdpr:Art. 89"]

- id: "164.514(f)"
  title: Fundraising
  theme: disclosures
  requirement: >-
    A covered entity may use limited protected health information (PHI) to raise funds for itself without authorization,
    if its privacy notice says so and every appeal offers a clear, easy way to opt out. It may share that information
    with a business associate or its related foundation for the purpose.
  points:
    - ref: "164.514(f)(1)"
      text: Only demographic and contact details, dates of care, department, treating physician, outcome and insurance status may be used; diagnosis is not on the list.
    - ref: "164.514(f)(2)"
      text: Treatment and payment may not depend on the person's choice, and someone who opted out may not be solicited again unless they opt back in.
  elements:
    - label: Opt-out in each appeal
      wording: Each fundraising communication uses only the permitted information and offers a simple way to opt out.
      cues: [fundraising, raise funds, fundraising opt out, donations]
  onlyIf: PHI is used for fundraising
  criticality: low
  documents: [manual]
  evidence:
    - Sample appeals
    - Suppression list
  fix: Put an opt-out in every appeal and screen mailings against the list.
  questions:
    - Can a hospital ask former patients for donations?
    - A hospital gives its foundation names, addresses and dates of stay for a campaign. Is that allowed?
    - Can we target donors by diagnosis?
    - A patient opted out but got another appeal. Is that a violation?
    - May we give patient lists to an unrelated charity?
  keywords: [philanthropy, grateful patient, solicitation]
  related: ["gdpr:Art. 21"]

- id: "164.514(g)"
  title: Information received for underwriting
  theme: disclosures
  requirement: >-
    A health plan that receives protected health information (PHI) for underwriting, premium rating or similar contract
    purposes, and does not get the business, may use or disclose it only for that purpose or as the law requires.
    Genetic information may not be used for underwriting.
  criticality: low
  questions:
    - What may an insurer do with data from an application that fell through?
    - A plan quoted for a group, lost the bid, and wants to market to the members. Can it?
    - Can an insurer pass a declined applicant's history to an affiliate?
    - May health data be used for premium rating?
    - Can family history be used when quoting coverage?
  keywords: [quote, applicant, bid]

- id: "164.514(h)"
  title: Verifying who is asking
  theme: disclosures
  requirement: >-
    Before disclosing protected health information (PHI), a covered entity must verify the identity and authority of a
    requester it does not know, and obtain any documents or statements on which the disclosure depends.
  points:
    - ref: "164.514(h)(2)"
      text: For public officials it may reasonably rely on a badge, credentials or government letterhead for identity, and on a statement of legal authority or legal process for authority.
    - ref: "164.514(h)(2)(iv)"
      text: Professional judgment is enough for directory and family disclosures, and good faith for averting a serious threat.
    - ref: "164.514(h)(1)"
      text: The rule does not prescribe a method or a particular form of ID.
  elements:
    - label: Identity and authority verified
      wording: We verify the identity and authority of anyone unknown to us before disclosing PHI.
      cues: [verify identity, verification of identity, identity and authority, photo ID, credentials requester]
  criticality: high
  documents: [data-protection-policy, individual-rights-procedure]
  evidence:
    - Verification script
    - Notes on completed releases
  fix: Set the checks for requests made in person, by phone and in writing.
  questions:
    - How do we verify someone who asks for records?
    - A caller says he is a detective and wants patient details. What do we check?
    - Is a badge or letterhead enough proof?
    - Must patients show photo ID?
    - A clerk faxed a chart to a stranger claiming to be a doctor. What was missed?
  keywords: [impersonation, pretexting, caller ID]
  related: ["gdpr:Art. 12"]
