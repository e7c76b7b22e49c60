- id: Art. 14(1)(a)
  title: Controller's identity, for data obtained elsewhere
  theme: indirect
  requirement: >-
    A controller that got the data from another source must tell the person who it is and how to contact it and any EU
    representative. A review checks this under Art. 13(1)(a).
  criticality: low
  questions:
    - Must we identify ourselves to people on a list that we bought?
    - Whose name goes on the notice, ours or the data supplier's?
  related: ["gdpr:Art. 14"]

- id: Art. 14(1)(b)
  title: Officer's contact, for data obtained elsewhere
  theme: indirect
  requirement: >-
    People whose data came from another source must be given the contact details of the data protection officer, if
    there is one. A review checks this under Art. 13(1)(b).
  criticality: low
  questions:
    - Does a letter to people we never dealt with need the DPO's address?
    - Is the DPO listed when data came from a partner?
  related: ["gdpr:Art. 14"]

- id: Art. 14(1)(c)
  title: Purposes and basis, for data obtained elsewhere
  theme: indirect
  requirement: >-
    A controller that got the data from another source must state its own purposes and legal basis for using it. A
    review checks this under Art. 13(1)(c).
  criticality: low
  questions:
    - Must we explain why we acquired someone's details?
    - Do we state our own legal basis for purchased data?
  related: ["gdpr:Art. 14"]

- id: Art. 14(1)(d)
  title: Categories of personal data
  theme: indirect
  requirement: >-
    Where data does not come from the person, the notice must say which categories of personal data are processed,
    since they cannot otherwise know.
  elements:
    - label: Kinds of data listed
      wording: The personal data we collect about you includes [name, contact details, payment details, device and usage data].
      cues: [information we collect, data we collect, categories of data, types of data, following information, name email address, IP address, may collect]
  onlyIf: personal data is obtained from a source other than the individual
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice listing the categories
    - Data inventory that matches it
  fix: List each kind of data you hold, including what you receive from others or infer.
  questions:
    - Must the notice list the kinds of data we hold?
    - How detailed should the data categories be?
    - Do we list data that partners send us?
    - Should inferred data appear in the notice?
  related: ["gdpr:Art. 14"]

- id: Art. 14(1)(e)
  title: Recipients, for data obtained elsewhere
  theme: indirect
  requirement: >-
    A controller that got the data from another source must tell the person which recipients, or categories of
    recipient, it goes on to. A review checks this under Art. 13(1)(e).
  criticality: low
  questions:
    - Must we disclose who we pass acquired data on to?
    - Does a data broker have to mention its customers?
  related: ["gdpr:Art. 14"]

- id: Art. 14(1)(f)
  title: Transfers, for data obtained elsewhere
  theme: indirect
  requirement: >-
    Planned transfers of indirectly obtained data to a third country or international organisation must be disclosed,
    with the adequacy position or the safeguards and how to see them. A review checks this under Art. 13(1)(f).
  criticality: low
  questions:
    - Must we say that purchased data will go abroad?
    - Do safeguards have to be named for data that a partner gave us?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(a)
  title: Storage period, for data obtained elsewhere
  theme: indirect
  requirement: >-
    People whose data came from another source must be told how long it will be stored or, failing that, how the
    period is decided. A review checks this under Art. 13(2)(a).
  criticality: low
  questions:
    - Must we say how long we keep acquired leads?
    - Is a retention statement needed for data from public registers?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(b)
  title: Legitimate interests, for data obtained elsewhere
  theme: indirect
  requirement: >-
    A controller that relies on legitimate interests to use data from another source must name those interests. A
    review checks this under Art. 13(1)(d).
  criticality: low
  questions:
    - Must we name our interest in using scraped data?
    - What do we tell prospects whose details we use under legitimate interests?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(c)
  title: Rights, for data obtained elsewhere
  theme: indirect
  requirement: >-
    People whose data came from another source must be told of their rights of access, rectification, erasure,
    restriction, objection and portability. A review checks this under Art. 13(2)(b).
  criticality: low
  questions:
    - Do we list rights for people who never gave us their data?
    - Must a first message to a bought contact mention the right to object?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(d)
  title: Withdrawing consent, for data obtained elsewhere
  theme: indirect
  requirement: >-
    Where indirectly obtained data is used on the basis of consent, the person must be told that they can withdraw it
    at any time without affecting earlier processing. A review checks this under Art. 13(2)(c).
  criticality: low
  questions:
    - A partner collected consent for us. Must we mention withdrawal?
    - Can people revoke consent that they gave through another company?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(e)
  title: Complaints, for data obtained elsewhere
  theme: indirect
  requirement: >-
    People whose data came from another source must be told that they can complain to a supervisory authority. A
    review checks this under Art. 13(2)(d).
  criticality: low
  questions:
    - Does a notice about third-party data have to mention the regulator?
    - Must people on an acquired list hear of their right to complain?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(f)
  title: Source of the data
  theme: indirect
  requirement: >-
    Where data does not come from the person, the notice must say where it came from and whether the source was
    publicly accessible.
  elements:
    - label: Sources named
      wording: We also receive personal data about you from [partners, social networks, credit agencies or publicly available sources].
      cues: [receive from third parties, other sources, publicly available, obtain information from, third-party sources, public sources, collect from partners, source of data]
  onlyIf: personal data is obtained from a source other than the individual
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Notice naming the sources
    - Record of where each data set came from
  fix: Name each outside source of personal data and say which are public.
  questions:
    - Must the notice say where we got the data?
    - Do we mention that details came from a public register?
    - We enrich profiles with broker data. What do we disclose?
    - Is this needed if we collect everything directly?
  related: ["gdpr:Art. 14"]

- id: Art. 14(2)(g)
  title: Automated decisions, for data obtained elsewhere
  theme: indirect
  requirement: >-
    Significant, solely automated decisions made with data from another source must be disclosed, with their logic,
    significance and consequences. A review checks this under Art. 13(2)(f).
  criticality: low
  questions:
    - Must we disclose scoring that uses credit agency data?
    - Do people have to hear about profiling built on purchased data?
  related: ["gdpr:Art. 14"]

- id: Art. 14(3)
  title: When to inform people about data obtained elsewhere
  theme: indirect
  requirement: >-
    The information is due within a reasonable time of obtaining the data, and within one month at most. If the data
    is used to contact the person or is disclosed to someone else before then, it is due by that first contact or
    disclosure.
  criticality: high
  questions:
    - How soon must we send a notice after acquiring data?
    - Must our first email to a new lead include privacy information?
  related: ["gdpr:Art. 14"]

- id: Art. 14(4)
  title: New purposes, for data obtained elsewhere
  theme: indirect
  requirement: >-
    Before indirectly obtained data is used for a different purpose, the person must be told that purpose and any
    relevant further information. A review checks this under Art. 13(3).
  criticality: low
  questions:
    - Can we repurpose a partner's data without telling people?
    - When do we announce a new use of acquired data?
  related: ["gdpr:Art. 14"]

- id: Art. 14(5)
  title: Exceptions for data obtained elsewhere
  theme: indirect
  requirement: >-
    No notice is due in four cases: the person already has the information; giving it is impossible, disproportionate
    or would seriously undermine the purpose; a law with safeguards expressly provides for obtaining or disclosing the
    data; or the data must stay confidential under professional secrecy regulated by law.
  points:
    - ref: Art. 14(5)(b)
      text: A controller relying on impossibility or disproportionate effort must still protect people, including by publishing the information.
  criticality: low
  questions:
    - When can we skip notifying people whose data we acquired?
    - What if we have no addresses for the people in a data set?
  related: ["gdpr:Art. 14"]
