- id: "160.306"
  title: Complaints to HHS
  theme: enforcement
  requirement: >-
    Anyone who believes a covered entity or business associate is breaking the rules may complain to HHS in writing
    within 180 days of when they knew or should have known of the act. HHS may waive the limit for good cause.
  points:
    - ref: "160.306(b)"
      text: The complaint, on paper or electronic, must name the organization and describe what it did or failed to do.
    - ref: "160.306(c)"
      text: HHS must investigate when a first review points to possible willful neglect, and may investigate any other complaint.
    - text: The rules provide for complaints to HHS and contain no right for an individual to sue for damages.
  criticality: medium
  questions:
    - How do I report a violation to the government?
    - What is the deadline for filing a complaint with OCR?
    - Can a patient sue over a privacy violation?
    - Does every complaint get investigated?
    - I learned a year ago that my clinic leaked my data. Is it too late to complain?
  keywords: [Office for Civil Rights, private right of action, lawsuit]
  related: ["gdpr:Art. 77"]

- id: "160.308"
  title: Compliance reviews
  theme: enforcement
  requirement: >-
    HHS may review whether a covered entity or business associate complies at any time, without a complaint. It must do
    so when a first look at the facts points to a possible violation through willful neglect.
  criticality: medium
  questions:
    - Can the regulator audit us without a complaint?
    - Who enforces these rules?
    - What triggers an OCR investigation?
    - Can a vendor be reviewed directly?
    - Could our breach report lead to a review?
  keywords: [OCR audit, enforcement agency]
  related: ["gdpr:Art. 58"]

- id: "160.310"
  title: Cooperating with HHS
  theme: enforcement
  requirement: >-
    A covered entity or business associate must keep the records and file the reports that HHS asks for, cooperate with
    its investigations and reviews, and give it access to premises, books and records, including protected health
    information (PHI), during normal business hours.
  points:
    - ref: "160.310(c)(1)"
      text: Where HHS finds urgent circumstances, such as a risk that documents will be hidden or destroyed, access is due at any time without notice.
    - ref: "160.310(c)(2)"
      text: If another party holds the information and will not supply it, the entity must certify that and describe its efforts.
  criticality: high
  questions:
    - What must we hand over in an OCR investigation?
    - Can investigators arrive unannounced?
    - HHS asks for patient files to check our compliance. Can we refuse on privacy grounds?
    - Our vendor will not release documents the regulator wants. What do we do?
    - Do we have to cooperate with a review?
  keywords: [data request, inspection, site visit]
  related: ["gdpr:Art. 31"]

- id: "160.312"
  title: How investigations end
  theme: enforcement
  requirement: >-
    When an investigation indicates noncompliance, HHS may settle it informally, for example through demonstrated
    compliance or a corrective action plan. Otherwise the entity has 30 days from being told to submit mitigating
    evidence or defenses before HHS proposes a penalty.
  points:
    - ref: "160.312(b)"
      text: If no further action is warranted, HHS tells the entity and any complainant in writing.
  criticality: medium
  questions:
    - Does every violation lead to a fine?
    - What is a corrective action plan?
    - Can we settle with OCR?
    - How long do we have to submit mitigating evidence?
    - Will we be told when a case is closed?
  keywords: [resolution agreement, settlement, CAP]

- id: "160.316"
  title: Protection for complainants and witnesses
  theme: enforcement
  requirement: >-
    A covered entity or business associate may not threaten, harass, discriminate or retaliate against anyone for
    complaining to HHS, helping an investigation or hearing, or opposing a practice they believe in good faith to be
    unlawful.
  points:
    - ref: "160.316(c)"
      text: Opposition is protected only if it is reasonable in manner and does not disclose PHI in breach of the Privacy Rule.
  criticality: medium
  questions:
    - Can an employee be fired for reporting us to OCR?
    - A nurse was demoted after testifying in an investigation. Is that allowed?
    - Is a worker protected for refusing to make an unlawful disclosure?
    - Does the ban on retaliation bind vendors?
    - Is someone protected who leaks records in protest?
  keywords: [whistleblower, reprisal]

- id: "160.402"
  title: Who is liable for a penalty
  theme: enforcement
  requirement: >-
    HHS imposes a civil money penalty on a covered entity or business associate that it finds has violated the rules,
    unless a defense applies. Each is also liable for its agents, including workforce members and any business associate
    or subcontractor acting within the scope of an agency relationship.
  points:
    - ref: "160.402(b)"
      text: Where several entities are responsible each is penalized, and members of an affiliated covered entity are jointly and severally liable unless another member is shown to be responsible.
  criticality: high
  questions:
    - Are we liable for our vendor's violation?
    - Can a business associate be fined directly?
    - Is the employer responsible for what an employee did?
    - Can two organizations be fined for one incident?
    - Are affiliated hospitals liable for each other?
  keywords: [vicarious liability, agent, direct liability]
  related: ["gdpr:Art. 82"]

- id: "160.404"
  title: Civil penalty amounts
  theme: enforcement
  requirement: >-
    Civil penalties fall in four tiers by culpability, with base amounts from $100 to $50,000 or more for each violation
    and a cap of $1,500,000 for identical violations in a calendar year. The amounts in force are higher, because they
    are adjusted yearly for inflation in 45 CFR 102.3.
  points:
    - ref: "160.404(b)(2)(i)"
      text: Tier 1, where the entity did not know and could not reasonably have known, has a base range of $100 to $50,000 for each violation.
    - ref: "160.404(b)(2)(ii)"
      text: Tier 2, reasonable cause without willful neglect, has a base range of $1,000 to $50,000.
    - ref: "160.404(b)(2)(iii)"
      text: Tier 3, willful neglect corrected within 30 days, has a base range of $10,000 to $50,000.
    - ref: "160.404(b)(2)(iv)"
      text: Tier 4, willful neglect not corrected within 30 days, has a base minimum of $50,000.
    - ref: "160.401"
      text: Willful neglect is a conscious, intentional failure to comply, or reckless indifference to the duty.
    - ref: "160.406"
      text: A continuing violation counts as a separate violation on each day.
    - text: Criminal penalties are set separately by statute, in 42 U.S.C. 1320d-6, and are not part of these rules.
    - text: "Under a 2019 enforcement notice, HHS applies base yearly caps of $25,000, $100,000 and $250,000 to the first three tiers (not confirmed against an official text)."
    - text: "Criminal penalties for knowing misuse reach $50,000 and one year in prison, $100,000 and five years under false pretenses, and $250,000 and ten years for gain or malicious harm (not confirmed against an official text)."
  criticality: critical
  questions:
    - What are the fines for a violation?
    - What is the maximum penalty in a year?
    - What are the four penalty tiers?
    - What does willful neglect mean?
    - Can someone go to jail for a violation?
    - We did not know we were breaking the rules. What could it cost?
  keywords: [fine, CMP, HITECH, annual cap, sanctions]
  related: ["gdpr:Art. 83"]

- id: "160.408"
  title: Factors in setting a penalty
  theme: enforcement
  requirement: >-
    In setting a penalty, HHS weighs the nature and extent of the violation and of the harm, the entity's compliance
    history, its financial condition and size, and anything else justice requires.
  points:
    - ref: "160.408(a)"
      text: Extent includes how many people were affected and for how long.
    - ref: "160.408(b)"
      text: Harm includes physical, financial and reputational harm, and being hindered from getting care.
  criticality: medium
  questions:
    - How does the regulator decide the size of a fine?
    - Do small practices pay less?
    - Do earlier violations count against us?
    - Does it matter that nobody was harmed?
    - What if the fine would put us out of business?
  keywords: [mitigating, aggravating, ability to pay]
  related: ["gdpr:Art. 83"]

- id: "160.410"
  title: Defenses to a penalty
  theme: enforcement
  requirement: >-
    HHS may not impose a penalty for a violation that was not due to willful neglect and was corrected within 30 days of
    when the entity knew or should have known of it. HHS may allow a longer period.
  points:
    - ref: "160.410(a)(2)"
      text: No civil penalty is imposed for an act that has already drawn a criminal penalty under 42 U.S.C. 1320d-6.
    - ref: "160.412"
      text: If such a violation was not corrected in time, HHS may still waive a penalty that would be excessive.
  criticality: medium
  questions:
    - Can we avoid a fine by fixing the problem quickly?
    - How long is the cure period?
    - Is there a defense for willful neglect?
    - Can we be fined and prosecuted for the same act?
    - Can a penalty be waived?
  keywords: [affirmative defense, cure, good faith]

- id: "160.414"
  title: Time limit for penalties
  theme: enforcement
  requirement: >-
    HHS must begin a penalty action within 6 years of the date the violation occurred.
  criticality: low
  questions:
    - What is the statute of limitations for a violation?
    - Can we be fined for something from eight years ago?
    - How far back can OCR go?
    - Does the limit run from the violation or its discovery?
    - When is it too late for enforcement?
  keywords: [limitation period, time-barred]

- id: "160.420"
  title: Proposed penalties and hearings
  theme: enforcement
  requirement: >-
    HHS must give written notice of a proposed penalty, with its findings, reasons and amount, and the entity has 90 days from receiving it to request a hearing before an administrative law judge.
  points:
    - ref: "160.422"
      text: Without a timely request or a settlement, HHS imposes the penalty and there is no right of appeal.
    - ref: "160.426"
      text: Once a penalty is final, HHS informs the public and the relevant state and licensing bodies.
    - { ref: "160.504(b)", text: "The hearing request must be signed and sent by certified mail, and the notice is presumed received 5 days after its date." }
    - { ref: "160.548(a)", text: "Either party may appeal the judge's decision to the HHS Departmental Appeals Board within 30 days of its service." }
    - { ref: "160.548(k)", text: "A penalized entity has 60 days after the Appeals Board decision becomes final to seek review in a federal court of appeals." }
  criticality: low
  questions:
    - How do we contest a fine?
    - How long do we have to ask for a hearing?
    - What is a notice of proposed determination?
    - What if we ignore the penalty notice?
    - Are penalties made public?
  keywords: [appeal, ALJ, challenge]
