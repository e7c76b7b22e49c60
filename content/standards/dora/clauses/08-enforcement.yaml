- id: Art. 46
  title: Competent authorities
  theme: enforcement
  requirement: Each financial entity is supervised for DORA by its existing sector supervisor, which for significant banks
    is the European Central Bank.
  criticality: low
  questions:
    - Which regulator supervises us?
    - Does the ECB enforce these rules?

- id: Art. 47
  title: Cooperation with NIS2 bodies
  theme: enforcement
  requirement: Financial supervisors may join the work of the NIS2 Cooperation Group and exchange information with
    national cyber authorities and CSIRTs.
  criticality: low
  questions:
    - Do financial supervisors talk to CSIRTs?
    - Can they join the Cooperation Group?

- id: Art. 48
  title: Cooperation between authorities
  theme: enforcement
  requirement: Competent authorities and the Lead Overseer must work closely together and promptly share information on
    critical providers.
  criticality: low
  questions:
    - Do national supervisors share findings with the overseer?
    - Must authorities cooperate?

- id: Art. 49
  title: Cross-sector exercises
  theme: enforcement
  requirement: Supervisors may share practices and run crisis exercises with cyber attack scenarios across financial sectors.
  criticality: low
  questions:
    - Do authorities run sector-wide cyber drills?
    - Who organises EU crisis exercises?

- id: Art. 50
  title: Penalties and remedial measures
  theme: enforcement
  requirement: "DORA sets no EU-wide maximum fine for financial entities: each Member State lays down effective,
    proportionate and dissuasive penalties."
  points:
    - ref: Art. 50(4)
      text: Authorities can order conduct to stop, impose financial measures and issue public notices naming the offender.
    - ref: Art. 50(5)
      text: Subject to national law, penalties can reach board members and other responsible individuals.
    - text: The often-quoted fine of 2% of turnover is not in the Regulation.
  criticality: high
  questions:
    - What are the fines for non-compliance?
    - Can directors be penalised personally?
  keywords: [sanctions]
  related: [nis2:Art. 34]

- id: Art. 51
  title: How penalties are set
  theme: enforcement
  requirement: Penalties reflect the gravity and length of the breach, fault, financial strength, gains, losses to others,
    cooperation and earlier breaches.
  criticality: low
  questions:
    - Which factors affect the size of a penalty?
    - Does cooperating reduce a sanction?

- id: Art. 52
  title: Criminal penalties
  theme: enforcement
  requirement: A Member State may leave out administrative penalties for breaches that its criminal law already punishes.
  criticality: low
  questions:
    - Can a breach be a crime?
    - Do criminal sanctions replace administrative ones?

- id: Art. 53
  title: Notifying national rules
  theme: enforcement
  requirement: Member States had to send their enforcement rules to the Commission and the European Supervisory
    Authorities by 17 January 2025.
  criticality: low
  questions:
    - When did countries have to notify their penalty laws?
    - Who is told of national enforcement rules?

- id: Art. 54
  title: Publishing penalties
  theme: enforcement
  requirement: Final penalty decisions are published on the authority's website for at most five years, but may be
    deferred, anonymised or withheld if naming would be disproportionate or endanger market stability or a criminal
    investigation.
  criticality: low
  questions:
    - Will a penalty be made public?
    - How long does a decision stay online?

- id: Art. 55
  title: Professional secrecy
  theme: enforcement
  requirement: Everyone who works or worked for a competent authority must keep confidential information secret unless the
    law allows disclosure.
  criticality: low
  questions:
    - Will the supervisor keep our information confidential?
    - Are former officials bound by secrecy?

- id: Art. 56
  title: Personal data held by authorities
  theme: enforcement
  requirement: Authorities may process personal data only as their duties require, and keep it for at most 15 years unless
    court proceedings are pending or sector law provides otherwise.
  criticality: low
  questions:
    - How long may supervisors keep personal data?
    - May inspectors process personal data?
