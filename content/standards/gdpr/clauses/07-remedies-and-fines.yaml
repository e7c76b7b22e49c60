- id: Art. 77
  title: Right to complain to a supervisory authority
  theme: enforcement
  requirement: >-
    Anyone who believes that processing of their data breaks the GDPR may complain to a supervisory authority, in
    particular where they live, where they work or where the alleged infringement happened.
  points:
    - ref: Art. 77(2)
      text: The authority must tell the complainant of the progress and outcome, and of the option of going to court.
    - ref: Art. 77(1)
      text: Complaining leaves other remedies open, and the GDPR does not require the person to approach the organisation first.
    - ref: Art. 57(3)
      text: Complaining to the authority is free.
  criticality: medium
  questions:
    - Where can people complain about misuse of their data?
    - A company ignored my request. Who can I report it to?
    - Can I complain in my own country about a foreign firm?
    - Will the regulator tell me what came of my complaint?
    - A customer threatens to report us to the authority. Can they?
    - Does filing a complaint cost anything?
  keywords: [lodge complaint, grievance, report violation]
  related: ["hipaa:160.306"]

- id: Art. 78
  title: Going to court against a supervisory authority
  theme: enforcement
  requirement: >-
    Any person or organisation may challenge in court a supervisory authority's binding decision about them. An
    individual may also go to court if the authority does not handle their complaint or gives no news of it within
    three months.
  points:
    - ref: Art. 78(3)
      text: The case is brought in the courts of the authority's own Member State.
    - ref: Art. 78(4)
      text: If an opinion or decision of the Board preceded the decision, the authority must pass it to the court.
  criticality: low
  questions:
    - Can we appeal a regulator's fine or order?
    - The authority has not answered my complaint for months. What can I do?
    - Which court hears a case against a regulator?
    - How long does the authority have to update a complainant?
    - Can I challenge the dismissal of my complaint?
    - Can a company seek judicial review of an enforcement decision?
  keywords: [appeal, judicial review, regulator inaction]

- id: Art. 79
  title: Going to court against a controller or processor
  theme: enforcement
  requirement: >-
    Individuals may sue a controller or processor whose non-compliant processing has infringed their rights, whether
    or not they also complain to an authority.
  points:
    - ref: Art. 79(2)
      text: The person may sue where the organisation has an establishment or where they themselves habitually live.
    - ref: Art. 79(2)
      text: The option of suing where the person lives does not apply against a Member State public authority exercising its public powers.
  criticality: medium
  questions:
    - Can individuals take a company to court over their data?
    - In which country can we be sued?
    - Must I go to the regulator before suing?
    - Can a processor be sued directly?
    - Can I bring a case at home against a firm based abroad?
    - Can someone sue and complain at the same time?
  keywords: [lawsuit, litigation, judicial remedy, private right of action]
  related: ["ccpa:1798.150"]

- id: Art. 80
  title: Representation by not-for-profit bodies
  theme: enforcement
  requirement: >-
    A person may authorise a not-for-profit body that has public interest aims and is active in data protection to
    complain and go to court for them. It may claim compensation for them where national law provides.
  points:
    - ref: Art. 80(2)
      text: Member States may let such bodies complain and sue with no mandate from any individual, but that option does not extend to compensation.
  criticality: low
  questions:
    - Can a consumer group bring a case for individuals?
    - Are class actions possible?
    - Can an NGO complain without a named victim?
    - Which organisations may represent data subjects?
    - Can an association claim damages on my behalf?
    - Can I have someone else file my complaint?
  keywords: [collective action, representative action, NGO, class action]

- id: Art. 81
  title: Suspension of parallel proceedings
  theme: enforcement
  requirement: >-
    When cases on the same processing by the same controller or processor are pending in several Member States, any
    court but the first one seized may suspend its case.
  points:
    - ref: Art. 81(1)
      text: A court that learns of a parallel case must contact the other court to confirm it.
    - ref: Art. 81(3)
      text: At first instance a later court may, on a party's request, decline jurisdiction if the first court can hear and join the cases.
  criticality: low
  questions:
    - What if we are sued over the same processing in two countries?
    - Can a court stay a case while another is pending abroad?
    - Can parallel lawsuits be consolidated?

- id: Art. 82
  title: Compensation and liability
  theme: enforcement
  requirement: >-
    Anyone who suffers material or non-material damage from a GDPR infringement is entitled to compensation from the
    controller or processor. The GDPR sets no fixed amount or cap.
  points:
    - ref: Art. 82(2)
      text: A controller is liable for damage from infringing processing; a processor only if it broke duties aimed at processors or went outside or against lawful instructions.
    - ref: Art. 82(3)
      text: A controller or processor escapes liability only by proving that it bears no responsibility at all for the event.
    - ref: Art. 82(4)
      text: Where several parties are responsible for the same processing, each is liable for the whole damage.
    - ref: Art. 82(5)
      text: A party that paid in full can recover the others' shares from them.
    - ref: Art. 82(6)
      text: Claims go to the courts where the organisation is established or the person lives, as in Art. 79(2).
  criticality: high
  questions:
    - Can people claim money after their data is misused?
    - Is distress enough for damages?
    - Our vendor caused the leak. Who pays the victims?
    - When is a processor liable?
    - Can we recover what we paid from the other party?
    - How can we defend a damages claim?
    - Is there a cap on compensation?
  keywords: [damages, emotional harm, joint and several liability, recourse, financial loss]
  related: ["ccpa:1798.150"]

- id: Art. 83
  title: Administrative fines
  theme: enforcement
  requirement: >-
    The most serious infringements can be fined up to EUR 20 million or 4% of total worldwide annual turnover in the
    preceding financial year, whichever is higher. A lower tier of up to EUR 10 million or 2% applies to most
    organisational duties.
  points:
    - ref: Art. 83(5)
      text: The higher tier, EUR 20 million or 4%, covers the principles, lawful basis, consent and special categories (Art. 5, 6, 7 and 9), individuals' rights (Art. 12 to 22), transfers (Art. 44 to 49) and national rules under Chapter IX.
    - ref: Art. 83(4)
      text: The lower tier, EUR 10 million or 2%, covers Art. 8, 11, 25 to 39, 42 and 43, including children's consent, processor contracts, records, security, breach notification, impact assessments and the data protection officer.
    - ref: Art. 83(6)
      text: Disobeying an authority's order can be fined up to EUR 20 million or 4% of worldwide annual turnover, whichever is higher.
    - ref: Art. 83(2)
      text: The amount depends on gravity and duration, the number of people and harm, intent or negligence, mitigation, the measures in place, past infringements, cooperation, the kind of data, self-reporting, compliance with earlier orders, codes or certification, and any gain.
    - ref: Art. 83(1)
      text: Fines must be effective, proportionate and dissuasive; there is no minimum, and they can accompany or replace other measures.
    - ref: Art. 83(3)
      text: For several intentional or negligent infringements in the same or linked processing, the total cannot exceed the maximum for the gravest one.
    - ref: Art. 83(7)
      text: Each Member State decides whether and how far its public bodies can be fined.
    - ref: Art. 83(9)
      text: Where national law has no administrative fines, the authority starts the case and a court imposes the fine.
    - { ref: Art. 83(5)(e), text: "Denying an authority access to data or premises, or ignoring its ban on processing or suspension of transfers, falls in the higher tier of EUR 20 million or 4%." }
    - { ref: Art. 83(5), text: "The turnover percentages apply only to undertakings; for anyone else the ceilings are EUR 10 million and EUR 20 million." }
    - { ref: Art. 83(4), text: "Certification bodies and bodies that monitor codes of conduct face the lower tier of EUR 10 million or 2% for failing in their duties." }
  criticality: critical
  questions:
    - What is the maximum fine?
    - How are fines calculated?
    - What is the penalty for not reporting a breach?
    - What happens if we do not comply?
    - Which violations fall in the higher tier?
    - Can public bodies be fined?
    - Does cooperating or self-reporting reduce the penalty?
    - Can a small company be fined?
    - Do fines for several violations add up?
  keywords: [penalties, sanctions, turnover, revenue, two tiers, non-compliance cost]
  related: ["nis2:Art. 34", "eu-ai-act:Art. 99", "pipl:Art. 66", "hipaa:160.404"]

- id: Art. 84
  title: Other national penalties
  theme: enforcement
  requirement: >-
    Member States must set further penalties, especially for infringements that Art. 83 fines do not cover. These must
    be effective, proportionate and dissuasive.
  points:
    - text: The GDPR itself creates no prison sentences; any criminal penalty comes from national law.
  criticality: low
  questions:
    - Can someone go to prison for a data protection offence?
    - Can countries add their own sanctions?
    - Are there criminal penalties?
  keywords: [jail, criminal liability]
