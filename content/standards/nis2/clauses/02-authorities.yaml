- id: Art. 7
  title: National cybersecurity strategy
  theme: authorities
  requirement: Each Member State must adopt a cybersecurity strategy with objectives, resources, governance and policies,
    notify it to the Commission within three months and assess it at least every five years.
  criticality: low
  questions:
    - What must a country's cyber strategy cover?
    - How often is the national strategy assessed?

- id: Art. 8
  title: Competent authorities and contact points
  theme: authorities
  requirement: Each Member State names one or more authorities to supervise cybersecurity, and a single point of contact
    for cross-border and cross-sector cooperation.
  criticality: low
  questions:
    - Who is the national cyber regulator?
    - What does the single point of contact do?

- id: Art. 9
  title: National cyber crisis management
  theme: authorities
  requirement: Each Member State names a cyber crisis management authority and adopts a national plan for responding to
    large-scale incidents and crises.
  criticality: low
  questions:
    - Who leads a country's response to a cyber crisis?
    - Must governments have a crisis plan?

- id: Art. 10
  title: Computer security incident response teams
  theme: authorities
  requirement: Each Member State must have one or more properly resourced CSIRTs that handle incidents for all the listed
    sectors.
  criticality: low
  questions:
    - What is a CSIRT?
    - Must every country have an incident response team?

- id: Art. 11
  title: Requirements and tasks of CSIRTs
  theme: authorities
  requirement: CSIRTs must be reachable at all times, secure and resilient. They monitor threats, issue warnings, help
    with incidents and may scan publicly reachable systems non-intrusively.
  criticality: low
  questions:
    - What help can we get from the national CSIRT?
    - May a CSIRT scan our systems?

- id: Art. 12
  title: Coordinated vulnerability disclosure
  theme: authorities
  requirement: Each Member State names a CSIRT to mediate between vendors and people who report vulnerabilities, anonymously
    if they wish. ENISA keeps a European vulnerability database.
  criticality: low
  questions:
    - Where can a researcher report a vulnerability anonymously?
    - Who runs the European vulnerability database?

- id: Art. 13
  title: Cooperation within a Member State
  theme: authorities
  requirement: A country's cyber authorities, contact point and CSIRTs must work with each other, and with police, data
    protection, financial and other sector regulators.
  criticality: low
  questions:
    - Do national regulators share incident reports?
    - How do cyber authorities work with the police?

- id: Art. 14
  title: Cooperation Group
  theme: authorities
  requirement: Member States, the Commission and ENISA form a Cooperation Group for strategic cooperation and guidance,
    working to two-year programmes.
  criticality: low
  questions:
    - What does the Cooperation Group do?
    - Who guides countries on transposition?

- id: Art. 15
  title: CSIRTs network
  theme: authorities
  requirement: National CSIRTs and CERT-EU form a network for operational cooperation and for exchanging information on
    incidents, threats and vulnerabilities.
  criticality: low
  questions:
    - How do national response teams work together?
    - Who belongs to the CSIRTs network?

- id: Art. 16
  title: EU-CyCLONe
  theme: authorities
  requirement: EU-CyCLONe links national cyber crisis authorities to coordinate the operational handling of large-scale
    incidents, with ENISA as secretariat.
  criticality: low
  questions:
    - What is EU-CyCLONe?
    - Who coordinates a Europe-wide cyber crisis?

- id: Art. 17
  title: International cooperation
  theme: authorities
  requirement: The EU may make agreements that let other countries or international organisations join some work of the
    Cooperation Group, CSIRTs network and EU-CyCLONe.
  criticality: low
  questions:
    - Can non-EU countries take part in the cyber networks?
    - Are international agreements foreseen?

- id: Art. 18
  title: Report on cybersecurity in the EU
  theme: authorities
  requirement: Every two years ENISA reports to the European Parliament on the state of cybersecurity in the EU, with
    policy recommendations.
  criticality: low
  questions:
    - How often does ENISA report on EU cybersecurity?
    - Who assesses Europe's cyber maturity?

- id: Art. 19
  title: Peer reviews
  theme: authorities
  requirement: Member States may volunteer to have their implementation and capabilities reviewed by experts from at least
    two other Member States.
  criticality: low
  questions:
    - Are peer reviews compulsory for countries?
    - Who carries out a peer review?
