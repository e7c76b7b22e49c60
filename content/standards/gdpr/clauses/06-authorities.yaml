- id: Art. 51
  title: Supervisory authorities
  theme: authorities
  requirement: >-
    Each Member State must have at least one independent public authority that monitors how the GDPR is applied, to
    protect people's rights and ease the flow of data within the EU.
  points:
    - ref: Art. 51(3)
      text: A country with several authorities names one to represent them on the European Data Protection Board.
  criticality: low
  questions:
    - Who enforces data protection in each country?
    - What is a supervisory authority?
    - Can a country have more than one regulator?
  keywords: [data protection authority, regulator, watchdog]

- id: Art. 52
  title: Independence of supervisory authorities
  theme: authorities
  requirement: >-
    A supervisory authority acts with complete independence, and its members may neither seek nor accept instructions
    or hold incompatible jobs. The state must give it adequate resources, its own staff and a separate, public annual
    budget.
  criticality: low
  questions:
    - Can a government tell the regulator what to do?
    - How are data protection authorities funded and staffed?

- id: Art. 53
  title: Members of a supervisory authority
  theme: authorities
  requirement: >-
    Members of a supervisory authority are appointed transparently by the parliament, government, head of state or an
    independent body, and must be qualified in data protection. They can be dismissed only for serious misconduct or
    for no longer meeting the conditions of office.
  points:
    - ref: Art. 53(3)
      text: A member's duties end on expiry of the term, resignation or compulsory retirement.
  criticality: low
  questions:
    - Who appoints a data protection commissioner?
    - Can the head of a regulator be removed?

- id: Art. 54
  title: Rules for setting up an authority
  theme: authorities
  requirement: >-
    National law must establish each supervisory authority and set its members' qualifications, appointment,
    reappointment, duties and term, which is at least four years.
  points:
    - ref: Art. 54(2)
      text: Members and staff are bound by professional secrecy during and after office, which in office particularly covers individuals' reports of infringements.
    - { ref: Art. 54(1)(d), text: "Some first appointments after 24 May 2016 could be shorter than four years, so that terms are staggered." }
  criticality: low
  questions:
    - How long is a commissioner's term of office?
    - Must the regulator's staff keep what they learn secret?

- id: Art. 55
  title: Competence of authorities
  theme: authorities
  requirement: >-
    Each supervisory authority exercises its tasks and powers on its own Member State's territory.
  points:
    - ref: Art. 55(2)
      text: Processing by public authorities, or by private bodies under a legal obligation or public task, is supervised by that Member State's authority, with no lead authority.
    - ref: Art. 55(3)
      text: Supervisory authorities do not oversee courts acting judicially.
  criticality: low
  questions:
    - Where does a national regulator have jurisdiction?
    - Can a regulator supervise the courts?
    - Which authority oversees a public body?

- id: Art. 56
  title: Lead supervisory authority (one-stop shop)
  theme: authorities
  requirement: >-
    For cross-border processing, the authority of the organisation's main or only EU establishment is the lead
    supervisory authority and its single point of contact.
  points:
    - ref: Art. 56(2)
      text: Another authority may handle a matter that concerns only an establishment in its country or substantially affects people only there.
    - ref: Art. 56(3)
      text: The lead authority has three weeks from being told of such a local case to decide whether to take it.
    - ref: Art. 56(1)
      text: An organisation with no EU establishment has no lead authority.
  criticality: medium
  questions:
    - Which regulator do we deal with if we operate in several EU countries?
    - What is the one-stop shop?
    - Our headquarters is in Ireland and we have a branch in Spain. Who supervises us?
    - Can a local authority handle a case instead of the lead?
  keywords: [LSA, main establishment, cross-border processing]

- id: Art. 57
  title: Tasks of supervisory authorities
  theme: authorities
  requirement: >-
    A supervisory authority monitors and enforces the GDPR, handles complaints, investigates, raises awareness and
    advises government. It also approves codes of conduct, certification criteria, contract clauses and binding
    corporate rules.
  points:
    - ref: Art. 57(2)
      text: Authorities must make complaining easy, for example with an online form.
    - ref: Art. 57(3)
      text: The authority's work is free for individuals and data protection officers.
    - ref: Art. 57(4)
      text: An authority may charge for or refuse a request that it shows to be manifestly unfounded or excessive.
  criticality: low
  questions:
    - What does a data protection authority do?
    - Does the regulator charge for its help?
    - Can the regulator turn away repetitive complaints?

- id: Art. 58
  title: Powers of supervisory authorities
  theme: authorities
  requirement: >-
    A supervisory authority has investigative, corrective, and authorisation and advisory powers. It can demand
    information, audit and enter premises, and it can warn, reprimand, order compliance or erasure, ban processing,
    suspend transfers and fine.
  points:
    - ref: Art. 58(1)
      text: An authority may access all the personal data and information it needs, and premises and equipment in line with procedural law.
    - ref: Art. 58(2)(f)
      text: A limit or ban on processing can be temporary or permanent.
    - ref: Art. 58(2)
      text: An authority can order an organisation to honour a person's request or to tell people of a breach, and can have a certification withdrawn.
    - ref: Art. 58(4)
      text: Use of these powers is subject to due process and review by the courts.
    - ref: Art. 58(5)
      text: Authorities must be able to bring infringements before the courts.
    - { ref: Art. 58(6), text: "National law may give a supervisory authority powers beyond those in the GDPR." }
  criticality: medium
  questions:
    - What can a regulator do to us besides a fine?
    - Can the authority inspect our offices?
    - Can we be ordered to stop processing?
    - Can the regulator audit us or demand documents?
  keywords: [enforcement notice, reprimand, warning, dawn raid, processing ban, corrective measures]

- id: Art. 59
  title: Activity reports of authorities
  theme: authorities
  requirement: >-
    Each supervisory authority publishes a yearly report on its work and sends it to the national parliament and
    government. The report may list the kinds of infringement notified and measures taken.
  criticality: low
  questions:
    - Do regulators publish what they did each year?
    - Who receives a national authority's annual report?

- id: Art. 60
  title: Cooperation between the lead and other authorities
  theme: authorities
  requirement: >-
    In a cross-border case the lead authority shares a draft decision with the other authorities concerned and seeks
    consensus. They have four weeks to raise a relevant and reasoned objection, and two weeks for a revised draft.
  points:
    - ref: Art. 60(4)
      text: An objection that the lead authority does not follow goes to the consistency mechanism.
    - ref: Art. 60(6)
      text: If no authority objects in time, all are bound by the draft.
    - ref: Art. 60(8)
      text: A complaint is rejected by the authority with which it was lodged.
    - ref: Art. 60(10)
      text: The organisation must apply the decision in all its EU establishments and tell the lead authority what it did.
  criticality: low
  questions:
    - How is a cross-border case decided?
    - How long do other regulators have to object to a draft decision?

- id: Art. 61
  title: Mutual assistance between authorities
  theme: authorities
  requirement: >-
    Supervisory authorities must help one another with information, inspections and investigations, normally free of
    charge, and answer a request within one month.
  points:
    - ref: Art. 61(4)
      text: An authority may refuse only if it lacks competence or helping would be unlawful.
    - ref: Art. 61(8)
      text: After a month with no answer, the requesting authority may take provisional measures at home and the Board decides urgently.
  criticality: low
  questions:
    - How fast must one regulator answer another's request for help?
    - Can an authority refuse to assist another?

- id: Art. 62
  title: Joint operations of authorities
  theme: authorities
  requirement: >-
    Supervisory authorities may investigate and enforce together. An authority is entitled to join if the organisation
    is established in its country or many people there are likely to be substantially affected.
  points:
    - ref: Art. 62(3)
      text: Visiting staff use investigative powers only under the host authority's guidance and in its presence.
    - ref: Art. 62(5)
      text: The host state makes good damage caused by visiting staff, and their own state reimburses it.
    - ref: Art. 62(7)
      text: If an authority is not invited or answered within one month, it may take provisional measures.
  criticality: low
  questions:
    - Can regulators from several countries investigate together?
    - Who pays for damage caused by seconded inspectors?

- id: Art. 63
  title: Consistency mechanism
  theme: authorities
  requirement: >-
    Supervisory authorities work with each other, and where relevant the Commission, through the consistency mechanism
    so that the GDPR is applied alike across the EU.
  criticality: low
  questions:
    - What is the consistency mechanism?
    - How are the rules kept uniform across Member States?

- id: Art. 64
  title: Opinions of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board gives an opinion before an authority adopts a list of processing that needs an
    impact assessment, a multi-country code, accreditation or certification criteria, contract clauses or binding
    corporate rules. It decides by simple majority within eight weeks, extendable by six.
  points:
    - ref: Art. 64(2)
      text: Any authority, the Chair or the Commission may seek an opinion on a general or multi-country matter.
    - ref: Art. 64(7)
      text: The authority has two weeks to say whether it will keep or amend its draft; not following the opinion triggers dispute resolution.
  criticality: low
  questions:
    - When must the EDPB give an opinion?
    - How long does an EDPB opinion take?

- id: Art. 65
  title: Dispute resolution by the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board issues a binding decision when authorities disagree over a draft decision or
    over which is the lead, or when one fails to seek or follow its opinion. It decides by a two-thirds majority
    within one month, extendable by one month.
  points:
    - ref: Art. 65(3)
      text: Failing that, the Board decides by simple majority within two more weeks, and the Chair breaks a tie.
    - ref: Art. 65(6)
      text: The national authority adopts its final decision within one month of being notified of the Board's.
  criticality: low
  questions:
    - What happens when regulators disagree?
    - Can the EDPB overrule a national authority?

- id: Art. 66
  title: Urgency procedure
  theme: authorities
  requirement: >-
    In exceptional, urgent cases an authority may bypass the cooperation procedures and take provisional measures on
    its own territory for up to three months.
  points:
    - ref: Art. 66(4)
      text: An urgent opinion or binding decision of the Board is adopted within two weeks by simple majority.
  criticality: low
  questions:
    - Can a regulator take emergency action without waiting for the lead authority?
    - How long can provisional measures last?

- id: Art. 67
  title: Exchange of information between authorities
  theme: authorities
  requirement: >-
    The Commission may adopt implementing acts on how supervisory authorities and the Board exchange information
    electronically, including a standard format.
  criticality: low
  questions:
    - How do regulators share case information electronically?
    - Who sets the format for exchanges between authorities?

- id: Art. 68
  title: European Data Protection Board
  theme: authorities
  requirement: >-
    The European Data Protection Board (EDPB) is an EU body with legal personality. It consists of the head of one
    supervisory authority from each Member State and the European Data Protection Supervisor.
  points:
    - ref: Art. 68(5)
      text: The Commission takes part in the Board's meetings without a vote.
    - ref: Art. 68(6)
      text: In disputes, the Supervisor votes only on matters matching the rules for EU institutions.
  criticality: low
  questions:
    - What is the EDPB?
    - Who sits on the European Data Protection Board?

- id: Art. 69
  title: Independence of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board acts independently and neither seeks nor takes instructions, though the
    Commission may ask it for advice.
  criticality: low
  questions:
    - Is the EDPB independent?
    - Can the Commission instruct the EDPB?

- id: Art. 70
  title: Tasks of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board ensures that the GDPR is applied consistently. It issues guidelines,
    recommendations and best practices, advises the Commission, including on adequacy, and gives opinions and binding
    decisions in the consistency mechanism.
  points:
    - ref: Art. 70(4)
      text: The Board consults interested parties where appropriate and publishes the results.
    - ref: Art. 70(1)(y)
      text: The Board keeps a public register of decisions on matters handled in the consistency mechanism.
  criticality: low
  questions:
    - What does the EDPB do?
    - Who issues EU-wide data protection guidelines?

- id: Art. 71
  title: Annual report of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board publishes a yearly report and sends it to the European Parliament, the Council
    and the Commission. The report reviews how its guidance and binding decisions are applied.
  criticality: low
  questions:
    - Does the EDPB publish an annual report?
    - What does the EDPB's yearly report cover?

- id: Art. 72
  title: Voting in the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board decides by simple majority unless the GDPR says otherwise. Its rules of
    procedure need a two-thirds majority.
  criticality: low
  questions:
    - How does the EDPB vote?
    - What majority adopts the EDPB's rules of procedure?

- id: Art. 73
  title: Chair of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Board elects a chair and two deputies from its members by simple majority. They serve
    five years, renewable once.
  criticality: low
  questions:
    - How is the EDPB chair chosen?
    - How long does the EDPB chair serve?

- id: Art. 74
  title: Tasks of the Chair
  theme: authorities
  requirement: >-
    The Chair convenes the Board's meetings, prepares the agenda, notifies its binding decisions to the authorities
    and sees that its work is done on time.
  criticality: low
  questions:
    - What does the EDPB chair do?
    - Who calls the EDPB's meetings?

- id: Art. 75
  title: Secretariat of the Board
  theme: authorities
  requirement: >-
    The European Data Protection Supervisor provides the Board's secretariat, which gives analytical, administrative
    and logistical support. It answers only to the Board's Chair, and its staff have separate reporting lines.
  criticality: low
  questions:
    - Who runs the EDPB's secretariat?
    - Who handles the EDPB's daily business and translations?

- id: Art. 76
  title: Confidentiality of the Board's discussions
  theme: authorities
  requirement: >-
    The Board's discussions are confidential where it considers that necessary under its rules of procedure. Access to
    its documents follows Regulation (EC) No 1049/2001.
  criticality: low
  questions:
    - Are EDPB meetings secret?
    - Can the public see documents submitted to the EDPB?
