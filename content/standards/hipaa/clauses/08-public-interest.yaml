- id: "164.512(a)"
  title: Disclosures required by law
  theme: public-interest
  requirement: >-
    A covered entity may use or disclose protected health information (PHI) without authorization to the extent that a
    law requires it, keeping to what that law demands.
  points:
    - ref: "164.512(a)(2)"
      text: Disclosures about abuse victims, in court proceedings or to law enforcement must also meet the conditions of 164.512(c), (e) or (f).
    - ref: "164.103"
      text: Required by law means a mandate enforceable in court, such as a statute, regulation or court order; a law that merely allows disclosure is not enough.
  elements:
    - label: Legal mandates followed
      wording: We disclose PHI when a law requires it and only to the extent required.
      cues: [required by law, legal mandate, mandatory reporting, state law requires]
  criticality: medium
  documents: [data-protection-policy]
  evidence:
    - List of reporting mandates
    - Disclosure log
  fix: List the laws that compel you to disclose and cite one for each such release.
  questions:
    - Can we disclose records when a statute demands it?
    - State law makes hospitals send discharge data to an agency. Is patient permission needed?
    - An official says a regulation obliges us to hand over files. How much do we give?
    - Is a law that only permits sharing enough?
    - A public records act compels a county hospital to release a document with patient details. May it?
  keywords: [legal obligation, statutory duty, compelled]
  related: ["gdpr:Art. 6"]

- id: "164.512(b)"
  title: Public health activities
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) without authorization to a public health authority
    that is legally authorized to collect it to prevent or control disease, injury or disability. This covers disease
    reports, births and deaths, surveillance and investigations.
  points:
    - ref: "164.512(b)(1)(ii)"
      text: Child abuse or neglect may be reported to any government authority legally authorized to receive such reports.
    - ref: "164.512(b)(1)(iii)"
      text: Information may go to those responsible for an FDA-regulated product for adverse event reports, tracking, recalls and post-marketing surveillance.
    - ref: "164.512(b)(1)(iv)"
      text: A person exposed to a communicable disease may be told if the law authorizes the notification.
    - ref: "164.512(b)(1)(v)"
      text: A provider acting at an employer's request may give it findings on work-related illness, injury or workplace surveillance that it needs under safety law, with written notice to the worker.
    - ref: "164.512(b)(1)(vi)"
      text: Proof of immunization may go to a school that must have it by law, with the documented agreement of a parent or of the adult student.
  elements:
    - label: Public health reporting
      wording: We may disclose PHI to public health authorities for disease control, vital statistics, child abuse reports and product safety.
      cues: [public health, communicable disease, FDA, child abuse, vital statistics]
  criticality: medium
  documents: [data-protection-policy]
  evidence:
    - Reportable conditions list
    - Disclosure log entries
  fix: List the public health reports you make and log each for the accounting of disclosures.
  questions:
    - Can we report infectious diseases without patient consent?
    - A lab sends a positive tuberculosis result with the patient's name to the county health department. Is that permitted?
    - A pediatrician suspects a child is being beaten and calls child protective services. May she?
    - A doctor tells a manufacturer about a patient's bad reaction to its drug. Is that allowed?
    - A school asks for a pupil's vaccination record and the parent agrees by phone. Can we send it?
    - A clinic hired to test workers for lead exposure gives the findings to their employer. Is that allowed?
    - May we warn someone who was exposed to a contagious patient?
  keywords: [CDC, outbreak, contact tracing, COVID, OSHA, cancer registry, device recall]
  related: ["gdpr:Art. 9"]

- id: "164.512(c)"
  title: Victims of abuse, neglect or domestic violence
  theme: public-interest
  requirement: >-
    A covered entity may report a person it reasonably believes to be a victim of abuse, neglect or domestic violence to
    an authorized government agency if the law requires it or the person agrees. It may also do so where a statute or
    regulation expressly allows it and the report is needed to prevent serious harm.
  points:
    - ref: "164.512(c)(1)(iii)"
      text: Where the law expressly allows it and the victim is incapacitated, disclosure is also permitted if an official says it will not be used against the victim and urgent enforcement cannot wait.
    - ref: "164.512(c)(2)"
      text: The person must be told promptly of the report, unless that would risk serious harm or would mean telling a representative believed to be responsible.
    - ref: "164.512(c)(1)"
      text: Child abuse reports fall under 164.512(b) instead.
  elements:
    - label: Abuse reports
      wording: We report suspected abuse, neglect or domestic violence to authorized agencies as the law allows and inform the individual unless that is unsafe.
      cues: [abuse neglect, domestic violence, protective services, victim of abuse]
  criticality: medium
  documents: [manual]
  evidence:
    - Reporting procedure
    - Notes on informing the victim
  fix: Set out when staff report adult abuse and when the victim is told.
  questions:
    - Can we report suspected elder abuse?
    - A nurse sees bedsores and bruises on a care home resident and calls adult protective services. Is that allowed?
    - A woman beaten by her partner asks us not to report it. May we anyway?
    - Must we tell the victim that we made a report?
    - The suspected abuser is the patient's guardian. Do we have to inform him?
  keywords: [APS, vulnerable adult, intimate partner, social services]

- id: "164.512(d)"
  title: Health oversight
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) without authorization to a health oversight agency
    for legally authorized audits, investigations, inspections, licensing and disciplinary actions. The oversight must
    concern the health care system, government benefit programs, or regulatory or civil rights compliance for which
    health information is needed.
  points:
    - ref: "164.512(d)(2)"
      text: This does not cover an investigation of the patient that is unrelated to receiving health care or claiming health-related public benefits.
    - ref: "164.512(d)(3)"
      text: An inquiry run jointly with one into non-health public benefits still counts as health oversight.
  elements:
    - label: Oversight disclosures
      wording: We may disclose PHI to health oversight agencies for audits, investigations, inspections and licensure.
      cues: [health oversight, oversight agency, audits inspections, licensure]
  criticality: medium
  documents: [manual]
  evidence:
    - Agency requests
    - Disclosure log entries
  fix: Send agency requests to one person who confirms the authority and logs the release.
  questions:
    - Can we give patient records to government auditors?
    - The state medical board is investigating a doctor and asks for his patients' charts. May we comply?
    - Medicaid fraud investigators want billing records. Is patient consent needed?
    - A surveyor inspecting our nursing home asks to see residents' files. Is that allowed?
    - An agency is investigating a patient over something unrelated to health care. Is that oversight?
  keywords: [inspector general, CMS, Medicare audit, licensing board, regulator]

- id: "164.512(e)"
  title: Court orders, subpoenas and lawsuits
  theme: public-interest
  requirement: >-
    In a judicial or administrative proceeding, a covered entity may disclose the protected health information (PHI)
    that a court or tribunal order expressly authorizes. For a subpoena or discovery request with no order, it first
    needs satisfactory assurance of reasonable efforts either to notify the person or to get a qualified protective
    order.
  points:
    - ref: "164.512(e)(1)(iii)"
      text: Assurance of notice is a written statement with documents showing a good-faith attempt at notice, enough detail to object, and that the time to object has passed with no objection outstanding.
    - ref: "164.512(e)(1)(v)"
      text: A qualified protective order limits use to the proceeding and requires return or destruction at its end.
    - ref: "164.512(e)(1)(vi)"
      text: The entity may instead make reasonable efforts itself to notify the person or to seek the protective order.
  elements:
    - label: Legal process checked
      wording: We disclose PHI under a court order as it directs, and under a subpoena only with assurance of notice to the individual or a protective order.
      cues: [subpoena, court order, protective order, judicial proceeding, discovery request]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Subpoena file with assurances
    - Disclosure log entries
  fix: Have each subpoena checked for a judge's order, patient notice or a protective order before release.
  questions:
    - How do we respond to a subpoena for medical records?
    - A divorce lawyer subpoenas the other spouse's chart, with no court order or notice to her. Can we send it?
    - A judge orders a hospital to produce a plaintiff's records in an injury case. May it comply?
    - What is a qualified protective order?
    - In a malpractice suit the defense wants to interview the treating physician and obtain his files. Is that allowed?
    - Can a doctor testify about a patient at a custody hearing?
  keywords: [litigation, attorney, deposition, trial, evidence, defendant, ex parte, subpoena duces tecum]
  related: ["gdpr:Art. 9"]

- id: "164.512(f)"
  title: Law enforcement
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) to law enforcement without authorization in six
    situations: under legal process or a reporting law, to identify or locate someone, about a crime victim, about a
    suspicious death, about a crime on its premises, and to report a crime in an off-site emergency. Each has its own
    conditions.
  points:
    - ref: "164.512(f)(1)"
      text: Legal process means a court order, court-ordered warrant, judicial or grand jury subpoena, or an administrative demand that must by law be answered and is relevant, specific and not satisfiable with de-identified data.
    - ref: "164.512(f)(1)(i)"
      text: Wounds and injuries may be reported where a law requires it.
    - ref: "164.512(f)(2)"
      text: To identify or locate a suspect, fugitive, witness or missing person, only name, address, birth date and place, Social Security number, blood type, injury type, times of treatment and death, and physical description may be given.
    - ref: "164.512(f)(2)(ii)"
      text: DNA, dental records and analyses of body fluids or tissue may not be given on a mere request to identify or locate someone.
    - ref: "164.512(f)(3)"
      text: A victim must agree, unless they cannot, the officer says the need is urgent and not directed against them, and disclosure is in their best interest.
    - ref: "164.512(f)(4)"
      text: The entity may alert police to a death that it suspects resulted from a crime.
    - ref: "164.512(f)(5)"
      text: It may disclose what it believes in good faith is evidence of a crime on its premises.
    - ref: "164.512(f)(6)"
      text: A provider giving emergency care off site may report a crime's nature, location, victims and perpetrator.
    - { ref: "164.512(f)(6)(ii)", text: "If the provider believes an off-site emergency resulted from abuse, neglect or domestic violence, the conditions of 164.512(c) apply instead." }
  elements:
    - label: Police requests handled by rule
      wording: We disclose PHI to law enforcement only under valid legal process or in the limited circumstances that the Privacy Rule lists.
      cues: [law enforcement, police, warrant, suspect fugitive, grand jury]
  criticality: high
  documents: [data-protection-policy]
  evidence:
    - Police request forms
    - Disclosure log entries
  fix: Give front-line staff a one-page guide to police requests and a number to call.
  questions:
    - When can we give patient information to the police?
    - An officer with no warrant asks for a driver's blood alcohol results. Can we hand them over?
    - Detectives bring a search warrant or grand jury subpoena for a suspect's chart. May we comply?
    - An ER reports a gunshot wound to the sheriff as state law demands. Is that permitted?
    - Police looking for a missing person ask whether and when she was treated. What can we say?
    - A patient stole drugs from our clinic. Can we give police his name?
    - An investigator asks about an unconscious assault victim. May the doctor answer?
    - A paramedic at the scene tells officers who stabbed the patient. Is that allowed?
  keywords: [FBI, prosecutor, criminal investigation, DUI, homicide, district attorney]
  related: ["gdpr:Art. 23"]

- id: "164.512(g)"
  title: Coroners, medical examiners and funeral directors
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) to a coroner or medical examiner to identify
    someone who has died, find the cause of death or perform other legal duties. It may also give funeral directors what
    they need for their work.
  points:
    - ref: "164.512(g)(2)"
      text: Information may go to a funeral director before death when death is reasonably anticipated and the director needs it.
  elements:
    - label: Disclosures after a death
      wording: We may disclose PHI to coroners, medical examiners and funeral directors as their duties require.
      cues: [coroner, medical examiner, funeral director, cause of death]
  onlyIf: PHI is given to coroners, medical examiners or funeral directors
  criticality: low
  documents: [manual]
  evidence:
    - Requests on file
    - Disclosure log entries
  fix: Add coroner and funeral home requests to the release procedure.
  questions:
    - Can we release records to a coroner?
    - A medical examiner asks a dentist for X-rays to identify a body. May he send them?
    - A hospital tells the funeral home that the deceased had an infectious disease. Is that allowed?
    - Is the family's permission needed for records used in an autopsy?
    - Can a hospice contact the mortuary before the patient dies?
  keywords: [autopsy, undertaker, remains, post-mortem]

- id: "164.512(h)"
  title: Organ, eye and tissue donation
  theme: public-interest
  requirement: >-
    A covered entity may use protected health information (PHI), or disclose it to organizations that procure, bank or
    transplant organs, eyes or tissue from deceased donors, to facilitate donation and transplantation. No authorization
    is needed.
  elements:
    - label: Donation disclosures
      wording: We may disclose PHI to organ procurement organizations to facilitate organ, eye or tissue donation.
      cues: [organ procurement, tissue donation, organ donation, transplant]
  onlyIf: PHI is used or disclosed for organ, eye or tissue donation
  criticality: low
  documents: [manual]
  evidence:
    - Referral protocol
    - Disclosure log entries
  fix: Name the procurement organizations that staff may contact.
  questions:
    - Can we share information with an organ procurement organization?
    - A hospital alerts the transplant network about a brain-dead patient and sends his labs. Is that allowed?
    - An eye bank asks for a dead donor's history. May we give it?
    - Must the family authorize a donor referral?
    - Does this permission cover living donors?
  keywords: [OPO, cadaveric, kidney, cornea]

- id: "164.512(i)"
  title: Research
  theme: public-interest
  requirement: >-
    A covered entity may use or disclose protected health information (PHI) for research without authorization if an
    institutional review board or privacy board has approved a waiver. It may also do so for reviews that prepare a
    study, and for research solely on people who have died, on the researcher's representations.
  points:
    - ref: "164.512(i)(2)(ii)"
      text: A waiver needs findings of no more than minimal privacy risk, and that the research is impracticable without the waiver and without the information.
    - ref: "164.512(i)(2)"
      text: The waiver record names the board, the date, the information needed and the review procedure, and is signed by the chair or a designated member.
    - ref: "164.512(i)(1)(ii)"
      text: In a preparatory review the researcher may not remove any of the information from the entity.
    - ref: "164.512(i)(1)(iii)"
      text: For research on the dead, the information must be necessary and the entity may ask for proof of death.
    - ref: "164.512(i)(1)(i)"
      text: A privacy board needs at least one independent member, and no member may review a project in which they have a conflict.
  elements:
    - label: Research releases approved
      wording: We release PHI for research without authorization only with a documented IRB or privacy board waiver or the required researcher representations.
      cues: [institutional review board, IRB, privacy board, research waiver, for research]
  onlyIf: PHI is used or disclosed for research without authorization
  criticality: medium
  documents: [manual]
  evidence:
    - Signed waivers
    - Researcher representations
  fix: Require the waiver or representations on file before any research extract.
  questions:
    - Can patient records be used for research without consent?
    - A university team with an IRB waiver asks a hospital for charts of stroke patients. May it share them?
    - A scientist wants to browse records on site to see whether a trial is feasible. Is that allowed?
    - A doctor gives patient files to a friend's study with no board review. Is that permitted?
    - Can we study the records of people who have died?
    - What must a waiver say?
  keywords: [clinical trial, retrospective study, recruitment, ethics committee]
  related: ["gdpr:Art. 89"]

- id: "164.512(j)"
  title: Serious threats to health or safety
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) if it believes in good faith that this is necessary
    to prevent or lessen a serious and imminent threat to a person or the public. The disclosure must go to someone
    reasonably able to reduce the threat, including its target, and be consistent with law and professional ethics.
  points:
    - ref: "164.512(j)(1)(ii)"
      text: It may also help police identify or catch someone who admitted a violent crime that may have caused serious physical harm, or who appears to have escaped custody.
    - ref: "164.512(j)(2)"
      text: Such an admission may not be disclosed on that ground if it was made in, or in asking for, counseling, therapy or treatment aimed at the behavior.
    - ref: "164.512(j)(3)"
      text: A report of an admission is limited to the statement and basic identifying details.
    - ref: "164.512(j)(4)"
      text: Good faith is presumed when the belief rests on actual knowledge or a credible report.
  elements:
    - label: Warning of serious threats
      wording: We may disclose PHI to those able to prevent or lessen a serious and imminent threat to health or safety.
      cues: [serious threat, imminent threat, health or safety, duty to warn]
  criticality: medium
  documents: [data-protection-policy]
  evidence:
    - Escalation procedure
    - Notes of the basis for each warning
  fix: Tell clinicians whom to consult and what to record when they warn someone.
  questions:
    - Can we warn someone if a patient threatens them?
    - A client tells his psychiatrist that he plans to kill his ex-wife tonight, and she calls the police and the woman. Is that allowed?
    - A patient is suicidal and has left the clinic. May we alert her family?
    - We recognize a patient as an escaped prisoner. Can we report him?
    - A client confessed to a past assault in therapy. Can we tell the police?
  keywords: [Tarasoff, self-harm, danger to others, shooting]

- id: "164.512(k)"
  title: Military, national security, prisons and other government functions
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) without authorization for certain government
    functions: military missions, national security and intelligence, protection of the President and other officials,
    and the custody of inmates. Narrower permissions cover veterans' benefits, State Department medical clearances,
    public benefit programs and firearm background checks.
  points:
    - ref: "164.512(k)(1)"
      text: Information about service members may go to military command authorities for purposes published in the Federal Register, and from Defense or Homeland Security to Veterans Affairs on discharge.
    - ref: "164.512(k)(5)"
      text: A prison or custodial officer may receive an inmate's information on stating that it is needed for care, health and safety, law enforcement on site or good order; this ends on release, including parole or probation.
    - ref: "164.512(k)(6)"
      text: Government health plans may share eligibility and enrollment data with other benefit agencies where the law requires or expressly allows it, and covered programs serving similar people may share to coordinate.
    - ref: "164.512(k)(7)"
      text: Only state-designated reporters and bodies that order commitments may report to the national firearm background check system, and never diagnostic or clinical details.
  elements:
    - label: Government function disclosures
      wording: We may disclose PHI for military, national security, protective service and correctional purposes as the rule allows.
      cues: [national security, military, correctional institution, inmate, armed forces]
  onlyIf: PHI is disclosed for military, security, custodial or similar government functions
  criticality: low
  documents: [manual]
  evidence:
    - Official requests
    - Verification notes
  fix: Have the privacy official confirm the requester and purpose before release.
  questions:
    - Can a commander see a soldier's medical information?
    - A jail asks a hospital for an inmate's medications and infection status to keep him and others safe. May it answer?
    - Federal intelligence agents request a patient's records. Is that allowed?
    - The Secret Service asks about a patient while protecting the President. Can we respond?
    - Medicaid shares enrollment data with another state benefits agency. Is that permitted?
    - Can mental health commitments be reported for gun background checks?
  keywords: [NICS, VA, fitness for duty, prisoner, warden, security clearance]
  related: ["gdpr:Art. 23"]

- id: "164.512(l)"
  title: Workers' compensation
  theme: public-interest
  requirement: >-
    A covered entity may disclose protected health information (PHI) without authorization as workers' compensation
    laws, or similar no-fault programs for work-related injury or illness, authorize and as far as is needed to comply
    with them.
  elements:
    - label: Workers' compensation disclosures
      wording: We may disclose PHI as authorized by and necessary to comply with workers' compensation laws.
      cues: [workers compensation, work-related injury, workers comp, occupational injury]
  onlyIf: PHI is disclosed for workers' compensation
  criticality: low
  documents: [manual]
  evidence:
    - Claim requests
    - Disclosure log entries
  fix: Release only the records that the state's compensation law covers.
  questions:
    - Can we send records to a workers' comp insurer?
    - A warehouse worker hurt his back on the job and the claims adjuster wants the treatment notes. Is his permission needed?
    - The carrier asks for an injured employee's unrelated history. Must we give it?
    - Can the employer get a report on a workplace injury claim?
    - May we file medical reports with the state compensation board?
  keywords: [on-the-job accident, industrial injury, black lung]
