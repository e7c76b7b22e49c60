- id: "164.402"
  title: What counts as a breach
  theme: breach
  requirement: >-
    Any acquisition, access, use or disclosure of protected health information (PHI) that the Privacy Rule does not
    permit is presumed to be a breach, unless a risk assessment shows a low probability that the information was
    compromised. Notice is due only for unsecured information.
  points:
    - ref: "164.402"
      text: "The assessment weighs at least four factors: the nature and extent of the information, who used or received it, whether it was actually acquired or viewed, and how far the risk has been mitigated."
    - ref: "164.402"
      text: Unintentional, good-faith access by a workforce member within their authority is not a breach if nothing further is impermissibly done with the information.
    - ref: "164.402"
      text: An inadvertent disclosure between two authorized people at the same entity or organized health care arrangement is not a breach if nothing impermissible follows.
    - ref: "164.402"
      text: There is no breach if the entity believes in good faith that the recipient could not reasonably have retained the information.
    - ref: "164.402"
      text: Information is unsecured unless it has been made unusable, unreadable or indecipherable by a method in HHS guidance, in practice encryption or destruction.
    - { ref: "164.400", text: "The breach notification duties apply to breaches from September 23, 2009 onward." }
  elements:
    - label: Four-factor assessment
      wording: We presume an impermissible use or disclosure to be a breach unless a documented four-factor assessment shows a low probability of compromise.
      cues: [low probability, breach risk assessment, four factors, acquired or viewed, presumed breach]
    - label: Breach and its exceptions defined
      wording: This procedure defines a breach of unsecured PHI and the three exceptions for good-faith, inadvertent and unretainable disclosures.
      cues: [unsecured PHI, unsecured protected, good faith, inadvertent disclosure, breach definition]
  criticality: critical
  documents: [breach-notification-procedure]
  evidence:
    - Completed breach assessments
    - Proof of encryption for lost devices
  fix: Use a four-factor form for every privacy incident and keep it with the decision.
  questions:
    - When is an incident a reportable breach?
    - An encrypted laptop was stolen. Do we have to notify anyone?
    - We faxed results to the wrong doctor's office and they shredded them. Is that a breach?
    - A nurse opened the wrong chart by mistake and closed it. Must it be reported?
    - Is a ransomware attack a breach?
    - What is the four-factor risk assessment?
  keywords: [encryption safe harbor, misdirected email, data leak, harm threshold]
  related: ["gdpr:Art. 33", "iso-27001:A.5.25"]

- id: "164.404(a)"
  title: Notifying individuals of a breach
  theme: breach
  requirement: >-
    After discovering a breach of unsecured protected health information (PHI), a covered entity must notify each person
    whose information was, or is reasonably believed to have been, accessed, acquired, used or disclosed. There is no
    minimum number of people.
  points:
    - ref: "164.404(a)(2)"
      text: A breach counts as discovered on the first day it is known, or with reasonable diligence would have been known, to any workforce member or agent other than the person who committed it.
  elements:
    - label: Affected people are told
      wording: We notify each individual whose unsecured PHI is involved in a breach.
      cues: [notify individuals, affected individuals, notify patients, breach notification]
  criticality: critical
  documents: [breach-notification-procedure, incident-response-plan]
  evidence:
    - Mailing list and copies of notices
    - Record of the discovery date
  fix: Assign someone to identify the affected people and record the discovery date at once.
  questions:
    - Who must be told about a data breach?
    - Only one patient's record was exposed. Must we tell her?
    - When is a breach treated as discovered?
    - A receptionist knew of a leak for weeks before telling management. Which day counts?
    - Hackers copied our patient database. Do the patients have to be informed?
  keywords: [discovery, victims, data leak]
  related: ["gdpr:Art. 34", "soc-2:P6.6"]

- id: "164.404(b)"
  title: Deadline for notifying individuals
  theme: breach
  requirement: >-
    Individuals must be notified of a breach without unreasonable delay and no later than 60 calendar days after it is
    discovered. The only exception is a delay requested by law enforcement.
  points:
    - ref: "164.404(b)"
      text: The 60 days are an outer limit that runs from discovery, not from the end of the investigation; there is no 72-hour deadline in this rule.
  elements:
    - label: Notice within 60 days
      wording: We notify affected individuals without unreasonable delay and within 60 calendar days of discovering the breach.
      limit: within 60 days
      cues: [60 days, sixty days, unreasonable delay, 60 calendar]
  criticality: critical
  documents: [breach-notification-procedure]
  evidence:
    - Breach log with discovery and mailing dates
    - Proof of mailing
  fix: Start a 60-day clock on discovery and set an earlier internal target.
  questions:
    - How long do we have to notify patients of a breach?
    - What is the breach notification deadline?
    - Do we have 72 hours to report a breach?
    - Can we wait for the forensic report before sending letters?
    - We found a leak on March 1. By when must letters go out?
  keywords: [timeline, time limit, timeliness]
  related: ["gdpr:Art. 34"]

- id: "164.404(c)"
  title: Content of the breach notice
  theme: breach
  requirement: >-
    A breach notice must say in plain language, as far as possible, what happened and when, what types of information
    were involved, how people can protect themselves, what the entity is doing about it, and how to get in touch.
  points:
    - ref: "164.404(c)(1)"
      text: The notice gives the dates of the breach and of its discovery, if known, and a toll-free number, email address, website or postal address.
    - ref: "164.404(c)(1)"
      text: The rule does not require an offer of credit monitoring.
  elements:
    - label: The five items of the notice
      wording: The notice describes what happened and when, the types of PHI involved, steps individuals should take, our response and how to contact us.
      cues: [description what happened, types of information, steps individuals, toll-free, notice content]
  criticality: high
  documents: [breach-notification-procedure]
  evidence:
    - Notice template
    - Sample sent notice
  fix: Prepare a plain-language template with the five items.
  questions:
    - What must a breach letter say?
    - Do we have to offer credit monitoring?
    - Must the letter give the date of the incident?
    - Social Security numbers were exposed. Do we have to say so?
    - Is a phone number required in the letter?
  keywords: [template, wording, identity theft]
  related: ["gdpr:Art. 34"]

- id: "164.404(d)"
  title: How the breach notice is delivered
  theme: breach
  requirement: >-
    Breach notices go by first-class mail to the last known address, or by email if the person has agreed to that. Where
    contact details are missing or out of date for 10 or more people, the entity must post a notice on its home page for
    90 days or use major print or broadcast media.
  points:
    - ref: "164.404(d)(2)(ii)"
      text: Substitute notice for 10 or more people must include a toll-free number that stays active for at least 90 days.
    - ref: "164.404(d)(2)(i)"
      text: For fewer than 10 unreachable people, another written notice, a phone call or other means will do.
    - ref: "164.404(d)(1)(ii)"
      text: If the person is known to have died, notice goes to the next of kin or personal representative where their address is known.
    - ref: "164.404(d)(3)"
      text: Where misuse may be imminent, the entity may also phone, but the written notice is still due.
  elements:
    - label: Written and substitute notice
      wording: We send notices by first-class mail, or email where agreed, and give substitute notice when contact details are out of date.
      cues: [first class mail, substitute notice, last known address, website posting, written notice]
  criticality: high
  documents: [breach-notification-procedure]
  evidence:
    - Mailing records
    - Dated copy of any website notice
  fix: Add the returned-mail steps and a toll-free line to the procedure.
  questions:
    - Can breach notices be sent by email?
    - Thirty breach letters came back undeliverable. What now?
    - What is substitute notice?
    - How long must the notice stay on our website?
    - An affected patient has died. Who gets the letter?
  keywords: [returned mail, hotline, bad address]
  related: ["gdpr:Art. 34"]

- id: "164.406"
  title: Notifying the media
  theme: breach
  requirement: >-
    When a breach of unsecured protected health information (PHI) involves more than 500 residents of one state or
    jurisdiction, the covered entity must notify prominent media outlets there without unreasonable delay and within 60
    calendar days of discovery.
  points:
    - ref: "164.406(a)"
      text: The threshold is counted for each state, so a breach spread over several states with no more than 500 residents in any needs no media notice.
    - ref: "164.406(c)"
      text: The media notice has the same content as the notice to individuals.
  elements:
    - label: Media notice above 500 residents
      wording: If a breach affects more than 500 residents of a state, we notify prominent media outlets there within 60 days.
      limit: within 60 days
      cues: [media outlets, press release, 500 residents, notify media]
  criticality: high
  documents: [breach-notification-procedure]
  evidence:
    - Press release
    - Count of affected people by state
  fix: Count affected people by state and keep a press template ready.
  questions:
    - When must a breach be announced to the press?
    - 600 people in three states were affected, 200 in each. Is a press release needed?
    - What is the deadline for telling news outlets?
    - What goes in the media notice?
    - Do we have to go public about a hack?
  keywords: [newspaper, television, public announcement]

- id: "164.408"
  title: Notifying HHS
  theme: breach
  requirement: >-
    A covered entity must report a breach of unsecured protected health information (PHI) involving 500 or more people
    to the Secretary of HHS at the same time as it notifies them, so within 60 calendar days of discovery. Smaller
    breaches are logged and reported within 60 days after the end of the calendar year in which they were discovered.
  points:
    - ref: "164.408(a)"
      text: Every breach of unsecured information must be reported to HHS, even one affecting a single person, in the manner given on the HHS website.
    - { ref: "164.408(b)", text: "A breach of exactly 500 people must be reported to HHS with the individual notices, whereas media notice starts at more than 500 residents of one state." }
  elements:
    - label: Large breaches reported at once
      wording: We report breaches affecting 500 or more individuals to HHS at the same time as we notify them.
      cues: [notify Secretary, notify HHS, 500 or more, Office Civil Rights]
    - label: Small breaches logged and reported yearly
      wording: We log breaches affecting fewer than 500 individuals and report them to HHS within 60 days after year end.
      cues: [breach log, fewer than 500, less than 500, calendar year, annual report HHS]
  criticality: critical
  documents: [breach-notification-procedure]
  mandatory:
    - Log of breaches affecting fewer than 500 people
  evidence:
    - HHS submission receipts
    - Breach log
  fix: Keep a breach log and put the year-end submission in the calendar.
  questions:
    - When must a breach be reported to the government?
    - A mailing error affected 12 patients. When do we tell OCR?
    - What changes at 500 affected individuals?
    - Do small breaches have to be reported at all?
    - Which regulator receives breach reports?
  keywords: [OCR portal, wall of shame, annual report, regulator]
  related: ["gdpr:Art. 33"]

- id: "164.410"
  title: Breach notice by a business associate
  theme: breach
  requirement: >-
    A business associate must tell the covered entity about a breach of unsecured protected health information (PHI)
    without unreasonable delay and within 60 calendar days of discovering it.
  points:
    - ref: "164.410(c)"
      text: The business associate must identify each affected person as far as possible, and pass on the other details needed for their notices as these become available.
    - ref: "164.410(a)(2)"
      text: Discovery is the first day the breach is known, or should have been with reasonable diligence, to any employee, officer or agent other than the person who committed it.
    - ref: "164.404(a)"
      text: The duty to notify individuals stays with the covered entity, and its clock starts at the business associate's discovery if the business associate is its agent.
  elements:
    - label: Vendor reports to the covered entity
      wording: A business associate notifies the covered entity of a breach, identifying those affected, without unreasonable delay and within [number, at most 60] days of discovery.
      accepted: within 60 days
      cues: [business associate notify, notify covered entity, report breach customer, associate report breach]
  criticality: critical
  documents: [breach-notification-procedure, processing-agreement]
  evidence:
    - Notices sent or received
    - Reporting deadline in each agreement
  fix: Agree on a short reporting deadline and a contact in every agreement.
  questions:
    - How soon must a vendor tell us about a breach?
    - Our billing company was hacked. Who notifies the patients?
    - We host data for clinics and had a leak. Whom do we tell?
    - What details must a vendor hand over after a breach?
    - Can a contract set a shorter reporting time?
  keywords: [supplier breach, third-party incident]
  related: ["gdpr:Art. 33", "soc-2:P6.5"]

- id: "164.412"
  title: Delay requested by law enforcement
  theme: breach
  requirement: >-
    Breach notices must be delayed if a law enforcement official says they would impede a criminal investigation or
    damage national security. A written request holds for the period it states; an oral one must be documented and holds
    for no more than 30 days unless a written one follows.
  elements:
    - label: Police requests to delay
      wording: We delay notification at a law enforcement official's request for the period stated in writing, or for up to 30 days on a documented oral request.
      cues: [law enforcement delay, impede investigation, delay notification, national security]
  criticality: medium
  documents: [breach-notification-procedure]
  evidence:
    - Written requests
    - Notes of oral requests naming the official
  fix: Record who asked for a delay and when, and resume notice the day it lapses.
  questions:
    - Can the police ask us to hold back breach notices?
    - The FBI phoned and asked us not to tell patients yet. How long can we wait?
    - Must a request to delay be in writing?
    - Does an open investigation pause the deadline by itself?
    - What do we record about an oral request?
  keywords: [postpone, hold, FBI]

- id: "164.414"
  title: Burden of proof for breaches
  theme: breach
  requirement: >-
    After an impermissible use or disclosure, the covered entity or business associate must be able to prove that it
    gave every required notice, or that the event was not a breach.
  points:
    - ref: "164.414(a)"
      text: The Privacy Rule's duties on training, complaints, sanctions, non-retaliation, waiver of rights, policies and documentation also apply to breach notification.
    - ref: "164.530(j)"
      text: A covered entity keeps this proof for six years.
  elements:
    - label: Proof is kept
      wording: We keep each breach assessment and copies of all notices for six years as proof of compliance.
      limit: at least 6 years
      cues: [burden of proof, breach documentation, retain notices, breach records, document investigation]
  criticality: high
  documents: [breach-notification-procedure]
  mandatory:
    - Breach assessments and proof of notices
  evidence:
    - Incident files
    - Reasons for decisions not to notify
  fix: Keep one file for each incident with the assessment, the decision and proof of notice.
  questions:
    - What records must we keep about a breach?
    - We decided not to notify. Do we have to document why?
    - Who has to prove that notices were sent?
    - Do we need a written breach policy?
    - Must staff be trained on breach reporting?
  keywords: [evidence, incident file, demonstrate]
  related: ["gdpr:Art. 33"]
