- id: "164.520(a)"
  title: Right to a notice of privacy practices
  theme: rights
  requirement: >-
    People have a right to adequate notice of how a covered entity may use and disclose their protected health
    information (PHI), of their rights and of the entity's legal duties.
  points:
    - ref: "164.520(a)(2)"
      text: The right extends to substance use disorder records protected by 42 CFR part 2.
    - ref: "164.520(a)(3)"
      text: A fully insured group health plan needs no notice if it handles only summary and enrollment information; if it handles more, it must keep one and supply it on request.
    - ref: "164.520(a)(4)"
      text: Inmates have no right to the notice.
  elements:
    - label: A notice exists
      wording: Our Notice of Privacy Practices explains how we use and disclose PHI, your rights and our duties.
      cues: [notice of privacy practices, privacy notice, NPP, this notice describes]
  criticality: high
  documents: [privacy-notice, data-protection-policy]
  mandatory:
    - Notice of privacy practices
  evidence:
    - Current notice
    - Earlier versions
  fix: Publish a notice that reflects your actual practices.
  questions:
    - Who needs a notice of privacy practices?
    - Does a fully insured employer plan need its own notice?
    - Must a prison clinic give inmates a privacy notice?
    - Does a business associate have to issue one?
    - Are patients entitled to know how their data is used?
  keywords: [NPP, transparency, Part 2]
  related: ["gdpr:Art. 13", "soc-2:P1.1"]

- id: "164.520(b)"
  title: What the privacy notice must say
  theme: rights
  requirement: >-
    The notice of privacy practices must be in plain language and carry the prescribed header, the entity's uses and
    disclosures, the person's rights, the entity's duties, how to complain, a contact and an effective date.
  points:
    - ref: "164.520(b)(1)(ii)"
      text: It needs at least one example each for treatment, payment and operations, the other uses allowed without authorization, and those that need one, and must reflect any stricter law.
    - ref: "164.520(b)(1)(iv)"
      text: The rights listed are restriction, confidential communications, access, amendment, an accounting of disclosures and a paper copy of the notice.
    - ref: "164.520(b)(1)(iii)"
      text: Separate statements are needed, where relevant, on fundraising, disclosure to plan sponsors, genetic information in underwriting, and substance use disorder records.
    - ref: "164.520(b)(1)(v)"
      text: The duties include keeping information private, following the current notice and notifying people of a breach.
    - ref: "164.520(b)(3)"
      text: The notice must be promptly revised for a material change, which may not take effect before the new notice does unless the law requires it.
    - ref: "164.520(b)(1)(ii)"
      text: The text also asks for statements on reproductive health care, tied to provisions that a federal court vacated in June 2025 (not confirmed against an official text).
    - { ref: "164.520(b)(1)(ii)(H)", text: "As printed, the notice must also warn that a recipient may redisclose information without this protection; that item came with the 2024 amendments, so confirm its status." }
    - text: "Notices had to carry the statements on substance use disorder records by February 16, 2026 (not confirmed against an official text)."
  elements:
    - label: Uses and disclosures with examples
      wording: This notice describes how we use and disclose your medical information, with examples for treatment, payment and operations, and when we need your authorization.
      cues: [treatment payment operations, used and disclosed, written authorization, how we use]
    - label: The person's rights
      wording: You may inspect, copy and amend your information, request restrictions, confidential communications and an accounting, and get a paper copy of this notice.
      cues: [your rights, inspect and copy, right to amend, paper copy, request restrictions]
    - label: The entity's duties
      wording: We are required by law to keep your information private, follow this notice and tell you of a breach.
      cues: [maintain the privacy, our responsibilities, abide by terms, legal duties]
    - label: How to complain
      wording: You may complain to [contact and phone] or to the Secretary of HHS, and we will not retaliate.
      cues: [file a complaint, complain Secretary, not retaliate, Office Civil Rights]
    - label: Effective date
      wording: This notice takes effect on [date].
      cues: [effective date, notice effective, takes effect, effective as of]
  criticality: critical
  documents: [privacy-notice]
  evidence:
    - Notice checked against the required items
    - Revision history
  fix: Compare your notice with each item in 164.520(b)(1) and add what is missing.
  questions:
    - What must a notice of privacy practices include?
    - Is there mandatory header wording?
    - When must the notice be updated?
    - Does it have to mention addiction treatment records?
    - Is our website privacy policy enough as a notice?
  keywords: [NPP content, model notice, SUD]
  related: ["gdpr:Art. 13", "soc-2:P1.1"]

- id: "164.520(c)"
  title: Giving out the privacy notice
  theme: rights
  requirement: >-
    A provider that treats patients directly must give its privacy notice by the first service and try in good faith to
    get a written acknowledgment. A health plan gives it at enrollment and reminds members at least every three years
    that it is available.
  points:
    - ref: "164.520(c)(2)"
      text: In an emergency the notice follows as soon as reasonably practicable; otherwise, if no acknowledgment is obtained, the provider records its efforts and the reason.
    - ref: "164.520(c)(2)(iii)"
      text: The notice must be posted prominently at the site, with copies to take away.
    - ref: "164.520(c)(3)"
      text: An entity with a website about its services must post the notice there, and may email it to those who agree.
    - ref: "164.520(c)(1)(v)"
      text: After a material change, a plan posts it online by the effective date and includes it in the next annual mailing, or if it does not post its notice online, informs members within 60 days.
    - ref: "164.520(c)"
      text: Anyone may have a copy on request.
  elements:
    - label: Notice delivered and posted
      wording: We give the notice at first service or enrollment, post it on site and online, and seek written acknowledgment where required.
      cues: [acknowledgment of receipt, provide notice, post notice, first service, notice enrollment]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Signed acknowledgments
    - Posted and online notice
  fix: Build the notice and acknowledgment into registration.
  questions:
    - When must patients be given the privacy notice?
    - A patient refuses to sign the acknowledgment. Can we still treat her?
    - Does the notice have to be on our website?
    - How often must a health plan remind members of its notice?
    - How do we deliver it for a first telehealth visit?
  keywords: [distribution, lobby, signature]
  related: ["gdpr:Art. 12"]

- id: "164.520(d)"
  title: Joint privacy notices
  theme: rights
  requirement: >-
    Covered entities in an organized health care arrangement may use one joint notice if all agree to follow it and it
    describes the entities and sites it covers and any sharing among them. Delivery by any one of them counts for all.
  points:
    - ref: "164.520(d)(4)"
      text: A joint notice removes no duty or right concerning substance use disorder records.
  criticality: low
  questions:
    - Can a hospital and its medical staff share one notice?
    - What must a joint notice say?
    - A patient got the notice at admission. Must each physician give it again?
    - Do all locations have to be described?
    - Can unrelated practices use a common notice?
  keywords: [OHCA, shared notice]
  related: ["gdpr:Art. 26"]

- id: "164.520(e)"
  title: Keeping notices and acknowledgments
  theme: rights
  requirement: >-
    A covered entity must keep copies of the privacy notices it has issued, and any written acknowledgments or records
    of its efforts to get them, for the six years set by 164.530(j).
  criticality: low
  mandatory:
    - Copies of issued notices and acknowledgments
  questions:
    - How long do we keep signed privacy acknowledgments?
    - Must old versions of the notice be saved?
    - How do we prove that a patient got the notice?
    - Can acknowledgments be scanned?
    - Do we keep a record when someone declined to sign?
  keywords: [receipt, NPP archive]

- id: "164.522(a)"
  title: Right to request restrictions
  theme: rights
  requirement: >-
    People may ask a covered entity to restrict uses and disclosures for treatment, payment or operations, or to family
    and friends, and the entity generally does not have to agree. It must agree to withhold from a health plan, for
    payment or operations, an item or service paid for in full out of pocket, unless the law requires the disclosure.
  points:
    - ref: "164.522(a)(1)(iii)"
      text: An agreed restriction binds the entity, except where the information is needed for emergency treatment; the receiving provider must then be asked not to pass it on.
    - ref: "164.522(a)(1)(v)"
      text: A restriction does not block disclosures to HHS, for the facility directory or under 164.512.
    - ref: "164.522(a)(2)"
      text: A restriction ends with the person's written or documented oral agreement, or on notice for future information only; the paid-in-full restriction cannot be ended by notice.
  elements:
    - label: Restriction requests handled
      wording: Individuals may request restrictions on uses and disclosures, and we record and honor those we accept.
      cues: [request restriction, agreed restriction, restrict disclosure, limit what we use]
    - label: Paid-in-full restriction
      wording: We do not disclose to a health plan a service paid for in full when the individual asks us not to.
      cues: [paid in full, out of pocket, self-pay, restrict health plan]
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  mandatory:
    - Record of agreed restrictions
  evidence:
    - Restriction log
    - Billing flags for self-paid services
  fix: Add a flag that stops claims for services restricted after payment in full.
  questions:
    - Can patients limit who sees their information?
    - A patient pays cash for a test and asks us not to tell her insurer. Must we comply?
    - Do we have to accept every request to restrict sharing?
    - Restricted information is needed by an ER doctor to save the patient. Can we send it?
    - How do we end a restriction?
  keywords: [opt out, cash payment, withhold]
  related: ["gdpr:Art. 18", "gdpr:Art. 21"]

- id: "164.522(b)"
  title: Right to confidential communications
  theme: rights
  requirement: >-
    A provider must accommodate reasonable requests to be contacted by another means or at another place, and may not
    ask why. A health plan must do so if the person clearly states that disclosure could endanger them.
  points:
    - ref: "164.522(b)(2)"
      text: The entity may require a written request, an alternative address or contact method and, where appropriate, information on how payment will be handled.
  elements:
    - label: Alternative contact honored
      wording: We accommodate reasonable requests to communicate by alternative means or at alternative locations.
      cues: [confidential communications, alternative means, alternative location, alternative address]
  criticality: medium
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Request forms
    - Contact preferences in the record
  fix: Record contact preferences where billing and reminder systems will use them.
  questions:
    - Can a patient ask to be contacted only at a certain number or address?
    - A woman fleeing her husband asks her insurer to mail statements to a P.O. box. Must it?
    - May we ask why someone wants mail sent elsewhere?
    - Can we require the request in writing?
    - A patient wants sealed letters instead of postcards. Do we have to agree?
  keywords: [explanation of benefits, EOB, voicemail]

- id: "164.524(a)"
  title: Right of access to records
  theme: rights
  requirement: >-
    People have the right to inspect and get a copy of their protected health information (PHI) in a designated record
    set for as long as it is kept. Psychotherapy notes and information compiled for legal proceedings are excluded.
  points:
    - ref: "164.524(a)(2)"
      text: Access may be denied without review for an inmate's copy that threatens safety or security, during research involving treatment where the person agreed to wait, under the Privacy Act, or to protect a confidential source who is not a provider.
    - ref: "164.524(a)(3)"
      text: It may be denied, subject to review, if a licensed professional finds it reasonably likely to endanger someone's life or physical safety, or to cause substantial harm to another person mentioned or through release to a representative.
    - ref: "164.524(a)(4)"
      text: The review is by a licensed professional who took no part in the denial, and binds the entity.
    - ref: "164.524(a)(2)"
      text: An unpaid bill is not among the grounds for denial.
  elements:
    - label: Right to inspect and copy
      wording: Individuals may inspect and obtain a copy of their PHI in the designated record set.
      cues: [right of access, inspect and copy, copy of records, designated record set, request access PHI]
  criticality: critical
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Access request log
    - Sample responses
  fix: Publish one simple way to ask for records and train staff on the few grounds for refusal.
  questions:
    - Do patients have a right to see their medical records?
    - Can we withhold a chart until the bill is paid?
    - A client demands her therapist's private session notes. Must we hand them over?
    - A psychiatrist believes that reading the file would put the patient's life in danger. Can he refuse?
    - A patient asks the lab for his own results and billing records. Is he entitled to them?
  keywords: [subject access, my records, chart copy]
  related: ["gdpr:Art. 15", "soc-2:P5.1"]

- id: "164.524(b)"
  title: Deadline for access requests
  theme: rights
  requirement: >-
    A covered entity must act on a request for access to records within 30 days of receiving it. It may extend once, by
    up to 30 days, if within the first period it tells the person in writing why and by what date it will finish.
  points:
    - ref: "164.524(b)(1)"
      text: The entity may require requests in writing if it has told people so.
  elements:
    - label: Response within 30 days
      wording: We act on access requests within 30 days, with at most one 30-day extension explained in writing.
      limit: within 30 days
      cues: [access 30 days, thirty days, records within 30, extension written]
  criticality: critical
  documents: [individual-rights-procedure]
  evidence:
    - Log of receipt and response dates
    - Extension letters
  fix: Date each request on receipt and escalate any still open after 20 days.
  questions:
    - How long do we have to give patients their records?
    - Can the deadline for a records request be extended?
    - A patient has waited three months for her chart. Is that a violation?
    - Can we insist on a written request?
    - Do we get more time for files stored off site?
  keywords: [turnaround, time limit, delay]
  related: ["gdpr:Art. 12"]

- id: "164.524(c)"
  title: Format and fees for copies
  theme: rights
  requirement: >-
    Records must be supplied in the form and format requested if readily producible, including an electronic copy of
    electronic records. Any fee must be reasonable and cost-based, covering only copying labor, supplies, postage and an
    agreed summary.
  points:
    - ref: "164.524(c)(4)"
      text: The costs of searching for and retrieving records are not among those that may be charged.
    - ref: "164.524(c)(3)(ii)"
      text: The text requires sending the copy to a third party on a signed written request naming the recipient and address; a 2020 court ruling narrowed this to electronic copies from an electronic health record (not confirmed against an official text).
    - ref: "164.524(c)(2)(iii)"
      text: A summary may replace the records only if the person agrees in advance to it and to any fee.
    - text: "The rule sets no dollar cap on copy fees; HHS guidance offers a flat fee of up to $6.50 for electronic copies as an option (not confirmed against an official text)."
  elements:
    - label: Requested format
      wording: We provide copies in the form and format requested, including electronically, when readily producible.
      cues: [form and format, electronic copy, readily producible, requested format]
    - label: Cost-based fee
      wording: Any fee is limited to the reasonable cost of copying labor, supplies and postage.
      cues: [cost-based fee, copying fee, reasonable fee, postage]
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - Fee schedule with its calculation
    - Sample invoices
  fix: Remove search and retrieval charges from the fee schedule and offer electronic copies.
  questions:
    - How much can we charge for copies of medical records?
    - A patient wants her chart as a PDF by email. Must we provide it that way?
    - Can we bill a retrieval fee?
    - A patient asks us in writing to send his file to his lawyer. Do we have to?
    - Can we give a summary instead of the full record?
  keywords: [per-page charge, price, portability]
  related: ["gdpr:Art. 15", "gdpr:Art. 20"]

- id: "164.524(d)"
  title: Denying access
  theme: rights
  requirement: >-
    A denial of access must be timely, written in plain language, and state the reason, any right to review and how to
    complain to the entity or HHS. The person must still get whatever part of the records the denial does not cover.
  points:
    - ref: "164.524(d)(3)"
      text: An entity that does not hold the records but knows who does must say where to ask.
    - ref: "164.524(d)(4)"
      text: A request for review goes promptly to an uninvolved licensed professional, and the result is given promptly in writing.
  elements:
    - label: Written denial with review rights
      wording: We deny access only in writing, giving the basis, any right to review and how to complain.
      cues: [denial of access, written denial, deny access request, reviewing official]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Denial letters
    - Review decisions
  fix: Prepare a denial template and name an independent reviewer.
  questions:
    - What must we tell a patient when we refuse a records request?
    - Can a patient appeal a refusal?
    - Part of the file is exempt. Can we withhold all of it?
    - We do not hold the records requested. What do we say?
    - Who reviews a denial?
  keywords: [refusal letter, appeal, partial release]
  related: ["gdpr:Art. 12"]

- id: "164.524(e)"
  title: Documenting the access process
  theme: rights
  requirement: >-
    A covered entity must document which designated record sets people can access and the titles of the people or
    offices that handle access requests, and keep this for six years.
  elements:
    - label: Record sets and owner documented
      wording: Our designated record sets are [list], and [office] receives and processes access requests.
      cues: [designated record set, processes requests, medical records department, responsible for requests]
  criticality: low
  documents: [individual-rights-procedure]
  mandatory:
    - List of designated record sets and of the offices that handle access requests
  evidence:
    - Record set inventory
    - Named office
  fix: List each system in the designated record set and the office that answers requests.
  questions:
    - Must we list our designated record sets?
    - Do we have to name who handles records requests?
    - What access paperwork will an auditor want?
    - Should billing and imaging systems be on the list?
    - Is a job title enough, or do we need a name?
  keywords: [HIM, records custodian]

- id: "164.526(a)"
  title: Right to amend records
  theme: rights
  requirement: >-
    People have the right to have a covered entity amend their protected health information (PHI) in a designated record
    set for as long as it is kept. The entity may refuse if the record is accurate and complete, is outside the record
    set, is not open to access, or was created by someone else.
  points:
    - ref: "164.526(a)(2)(i)"
      text: The entity cannot refuse on the ground that another party created the record if the person gives a reasonable basis to believe that party is no longer available.
    - ref: "164.526(a)(1)"
      text: HIPAA gives no right to have records erased.
  elements:
    - label: Right to request amendment
      wording: Individuals may ask us to amend PHI that they believe is inaccurate or incomplete.
      cues: [request amendment, right to amend, correct record, inaccurate incomplete]
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Amendment log
    - Request form
  fix: Offer an amendment form and send each request to the record's author.
  questions:
    - Can a patient have a mistake in their record corrected?
    - Can patients make us delete their data?
    - A patient wants a diagnosis removed that the doctor believes is right. Can we refuse?
    - The error is in a report from another hospital. Must we fix it?
    - On what grounds can a correction be denied?
  keywords: [rectification, erasure, right to be forgotten, wrong information]
  related: ["gdpr:Art. 16", "soc-2:P5.2"]

- id: "164.526(b)"
  title: Deadline for amendment requests
  theme: rights
  requirement: >-
    A covered entity must act on a request to amend records within 60 days of receiving it. It may extend once, by up to
    30 days, if within the first period it gives the reasons and a completion date in writing.
  points:
    - ref: "164.526(b)(1)"
      text: It may require a written request with a reason if it tells people so in advance.
  elements:
    - label: Response within 60 days
      wording: We act on amendment requests within 60 days, with at most one 30-day extension explained in writing.
      limit: within 60 days
      cues: [amendment 60 days, amend within, amendment sixty, amendment extension]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Log of request and decision dates
    - Extension letters
  fix: Track each amendment request against a 60-day due date.
  questions:
    - How long do we have to answer a correction request?
    - Can the amendment deadline be extended?
    - Can we require a reason for the change?
    - A patient asked for a fix three months ago and heard nothing. Is that late?
    - Must correction requests be in writing?
  keywords: [time limit, turnaround]
  related: ["gdpr:Art. 12"]

- id: "164.526(c)"
  title: Accepting an amendment
  theme: rights
  requirement: >-
    On accepting an amendment, a covered entity must append or link it to the affected records and tell the person. It
    must make reasonable efforts to pass it to those the person names and to others, including business associates,
    known to hold the information and liable to rely on it to the person's detriment.
  elements:
    - label: Amendment made and passed on
      wording: We append accepted amendments to the record, inform the individual and notify others who hold the information.
      cues: [append amendment, amendment accepted, notify of amendment, link amendment]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Amended records
    - Notices to recipients
  fix: Add a step to notify earlier recipients of each accepted amendment.
  questions:
    - What do we do after agreeing to correct a record?
    - Must we tell others who received the wrong information?
    - Do we erase the original entry?
    - We fixed an allergy error. Should the pharmacy hear about it?
    - Do we confirm the change to the patient?
  keywords: [addendum, downstream correction]
  related: ["gdpr:Art. 19"]

- id: "164.526(d)"
  title: Denying an amendment
  theme: rights
  requirement: >-
    A refusal to amend must be timely, written in plain language, and explain the reason, the right to file a statement
    of disagreement and how to complain. The request, denial, any statement and any rebuttal must be linked to the
    record.
  points:
    - ref: "164.526(d)(5)"
      text: A statement of disagreement, or an accurate summary, must go with later disclosures; without one, the request and denial go only if the person asks.
    - ref: "164.526(d)(2)"
      text: The entity may reasonably limit the statement's length, and must give the person a copy of any rebuttal.
  elements:
    - label: Written denial and disagreement
      wording: We deny amendments in writing and keep any statement of disagreement with the record and its later disclosures.
      cues: [statement of disagreement, deny amendment, rebuttal, amendment denied]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Denial letters
    - Linked statements
  fix: Prepare a denial template that explains the statement of disagreement.
  questions:
    - What happens if we refuse to correct a record?
    - What is a statement of disagreement?
    - Must a patient's objection go out with future releases?
    - Can the doctor write a rebuttal?
    - Can we limit how long the patient's statement is?
  keywords: [dispute, contested entry]
  related: ["gdpr:Art. 16"]

- id: "164.526(e)"
  title: Amendments received from another entity
  theme: rights
  requirement: >-
    A covered entity that another covered entity informs of an amendment must make the same amendment in its own
    designated record sets.
  criticality: low
  questions:
    - Must we update our files when another provider sends a correction?
    - A hospital tells our plan that a diagnosis was amended. What do we do?
    - Can we ignore an amendment notice from a lab?
    - Does the patient have to ask us separately?
    - How do we record a correction made elsewhere?
  keywords: [incoming correction, notice of amendment]
  related: ["gdpr:Art. 19"]

- id: "164.526(f)"
  title: Documenting who handles amendments
  theme: rights
  requirement: >-
    A covered entity must document the titles of the people or offices that receive and process amendment requests, and
    keep that record for six years.
  criticality: low
  mandatory:
    - Titles of those who handle amendment requests
  questions:
    - Must we name who handles correction requests?
    - What amendment paperwork will an auditor want?
    - Is an office title enough for the amendment contact?
    - How long is that designation kept?
    - Can the records department own amendments?
  keywords: [amendment owner, HIM]

- id: "164.528(a)"
  title: Right to an accounting of disclosures
  theme: rights
  requirement: >-
    People have the right to a list of the disclosures of their protected health information (PHI) that a covered entity
    made in the six years before they ask. Disclosures for treatment, payment and operations, to the person, or under an
    authorization are left out.
  points:
    - ref: "164.528(a)(1)"
      text: Also left out are incidental disclosures, and those for the directory, to people involved in care, for national security, to custodial authorities or in a limited data set.
    - ref: "164.528(a)(2)"
      text: An oversight agency or law enforcement official can have the accounting of disclosures to it suspended for a period stated in writing, or for up to 30 days on an oral request.
    - ref: "164.528(a)(1)"
      text: The right covers disclosures outside the entity, not a list of the staff who viewed the record.
  elements:
    - label: Accounting on request
      wording: Individuals may obtain an accounting of disclosures of their PHI for the previous six years.
      cues: [accounting of disclosures, list of disclosures, disclosure log, track disclosures]
  criticality: high
  documents: [individual-rights-procedure, data-protection-policy]
  evidence:
    - Disclosure log
    - Accountings provided
  fix: Log each accountable disclosure, such as public health reports and subpoenas, when it is made.
  questions:
    - Can patients find out who their information was shared with?
    - How far back does an accounting go?
    - Which disclosures do we have to track?
    - Must a report to the health department be logged?
    - Police ask us not to reveal that we gave them records. Can we leave that out?
  keywords: [disclosure history, tracking]
  related: ["gdpr:Art. 15", "soc-2:P6.7"]

- id: "164.528(b)"
  title: Content of the accounting
  theme: rights
  requirement: >-
    The written accounting must give, for each disclosure, the date, the recipient's name and address if known, a brief
    description of the information and the purpose. It includes disclosures to or by business associates.
  points:
    - ref: "164.528(b)(3)"
      text: Repeated disclosures to one recipient for one purpose may be shown by the first in full, the frequency and the date of the last.
    - ref: "164.528(b)(4)"
      text: For research involving 50 or more people, a description of the study with the sponsor's and researcher's contacts may replace individual entries.
  elements:
    - label: Details of each disclosure
      wording: The accounting shows the date, recipient, information and purpose of each disclosure.
      cues: [date of disclosure, purpose of disclosure, name of recipient, accounting include]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Log fields
    - Sample accounting
  fix: Give the disclosure log columns for date, recipient, content and purpose.
  questions:
    - What details go in a disclosure log?
    - Must our vendors' disclosures be included?
    - Can monthly reports to one agency be summarized?
    - How do we account for a large research study?
    - Do we have to say why each disclosure was made?
  keywords: [log fields, recipient list]
  related: ["soc-2:P6.2"]

- id: "164.528(c)"
  title: Deadline and fee for the accounting
  theme: rights
  requirement: >-
    A covered entity must act on a request for an accounting of disclosures within 60 days, with one extension of up to
    30 days if it explains in writing in time. The first accounting in any 12 months is free.
  points:
    - ref: "164.528(c)(2)"
      text: A reasonable cost-based fee may be charged for further requests if the person is warned and can withdraw or narrow the request.
  elements:
    - label: Within 60 days, first one free
      wording: We provide an accounting within 60 days, and the first in any 12 months without charge.
      limit: within 60 days
      cues: [accounting 60 days, first accounting, accounting free, 12 month period]
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - Request log with dates
    - Fee notices
  fix: Track accounting requests against a 60-day due date.
  questions:
    - How long do we have to provide an accounting of disclosures?
    - Can we charge for the disclosure list?
    - A patient asks for a second accounting this year. Is it free?
    - Can the accounting deadline be extended?
    - Must we warn about the fee first?
  keywords: [time limit, cost]
  related: ["gdpr:Art. 12"]

- id: "164.528(d)"
  title: Records behind the accounting
  theme: rights
  requirement: >-
    A covered entity must keep for six years the details of each accountable disclosure, each written accounting it
    provides, and the titles of those who handle the requests.
  criticality: low
  mandatory:
    - Log of accountable disclosures and copies of accountings provided
  questions:
    - How long must the disclosure log be kept?
    - Do we keep copies of accountings we sent?
    - Must we name who handles accounting requests?
    - Do we need a log if nobody has ever asked for it?
    - Can the log be electronic?
  keywords: [log retention, disclosure records]
  related: ["soc-2:P6.2"]
