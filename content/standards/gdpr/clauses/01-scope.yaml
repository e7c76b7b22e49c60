- id: Art. 1
  title: Subject matter and objectives
  theme: scope
  requirement: >-
    The GDPR sets rules to protect people when their personal data is processed, and to let that data move freely
    within the EU. It safeguards fundamental rights, above all the right to data protection.
  points:
    - ref: Art. 1(3)
      text: Data protection is no ground for restricting or banning the movement of personal data between Member States.
  criticality: low
  questions:
    - What is the aim of the regulation?
    - Why does this law exist?
    - Can personal data move freely between EU countries?
  keywords: [purpose of the law, free movement, fundamental right]

- id: Art. 2
  title: Material scope
  theme: scope
  requirement: >-
    The GDPR applies to personal data processed wholly or partly by automated means, and to manual records that are,
    or are meant to be, part of a filing system. It does not apply to purely personal or household activity, matters
    outside EU law, Member States' common foreign and security policy activities, or criminal law enforcement by
    competent authorities.
  points:
    - ref: Art. 2(1)
      text: Paper files are covered when they are organised so that data can be found by set criteria.
    - ref: Art. 2(2)(c)
      text: An individual's purely personal or household use, such as a private address book, is exempt.
    - ref: Art. 2(2)(d)
      text: Police and other competent authorities are outside the GDPR when they prevent, investigate or prosecute crime or carry out sentences.
    - ref: Art. 2(3)
      text: EU institutions and agencies follow a separate regulation.
    - ref: Art. 2(4)
      text: The liability rules for online intermediaries in the e-Commerce Directive are unaffected.
    - text: There is no general exemption for small businesses, charities or sole traders.
  criticality: medium
  questions:
    - Which activities does the regulation not cover?
    - Does it apply to paper files?
    - Are my family photos and private contacts covered?
    - Does it apply to police investigations or national security?
    - We are a tiny club or charity. Are we exempt?
    - Does it apply to small businesses?
    - What kinds of processing fall under the rules?
  keywords: [household exemption, domestic use, manual records, hard copy, applicability, exemptions]
  related: ["uae-pdpl:Art. 2"]

- id: Art. 3
  title: Territorial scope
  theme: scope
  requirement: >-
    The GDPR applies to processing connected with a controller's or processor's establishment in the EU, wherever the
    processing takes place. It also applies to organisations outside the EU that offer goods or services to people in
    the EU or monitor their behaviour there.
  points:
    - ref: Art. 3(2)(a)
      text: An offer to people in the EU counts even when it is free.
    - ref: Art. 3(2)(b)
      text: Monitoring, such as online tracking, is covered as far as the behaviour happens in the EU.
    - ref: Art. 3(2)
      text: For organisations outside the EU the test is whether the person is in the EU, not their citizenship or residence.
    - ref: Art. 3(1)
      text: An EU establishment must follow the GDPR even for data about people elsewhere or held on servers abroad.
    - ref: Art. 3(3)
      text: The GDPR also applies where a Member State's law applies under international law, such as in its embassies.
  criticality: high
  questions:
    - Does the regulation apply to companies outside the EU?
    - We are a US online shop that ships to Germany. Are we covered?
    - Who has to comply?
    - Does it protect EU citizens living abroad?
    - Our servers are in Asia but our office is in Paris. Does it apply?
    - Our free app tracks visitors from Europe. Are we in scope?
    - Are tourists in the EU protected?
    - In which countries does it apply?
  keywords: [extraterritorial, jurisdiction, non-EU business, targeting, establishment, geographic reach, applicability]
  related: ["pipl:Art. 3", "uae-pdpl:Art. 2", "eu-ai-act:Art. 2"]

- id: Art. 4
  title: Definitions
  theme: scope
  requirement: >-
    Personal data is any information about a person who is identified or can be identified, directly or indirectly,
    for example by a name, number, location or online identifier. A controller decides why and how it is processed,
    and a processor handles it on the controller's behalf. The article defines 26 terms in all.
  points:
    - ref: Art. 4(1)
      text: A data subject is the identified or identifiable natural person whom the data is about; companies are not data subjects.
    - ref: Art. 4(1)
      text: Email addresses, IP addresses, cookie ids and photos are personal data whenever they can be linked to a person.
    - ref: Recital 26
      text: Truly anonymous information is outside the GDPR, but pseudonymised data is still personal data.
    - ref: Recital 27
      text: The GDPR does not cover data about people who have died, though national law may.
    - ref: Art. 4(2)
      text: Processing is anything done with personal data, by hand or machine, including collecting, storing, viewing, using, sharing and deleting it.
    - ref: Art. 4(3)
      text: Restriction of processing means marking stored data so that its future use is limited.
    - ref: Art. 4(4)
      text: Profiling is automated use of personal data to evaluate or predict things about a person, such as work performance, finances, health, interests, behaviour or movements.
    - ref: Art. 4(5)
      text: Pseudonymisation means that data can be tied to a person only with extra information, which is kept apart and protected.
    - ref: Art. 4(6)
      text: A filing system is any structured set of personal data that can be searched by specific criteria.
    - ref: Art. 4(7)
      text: A controller is the person or organisation that decides, alone or with others, why and how personal data is processed.
    - ref: Art. 4(8)
      text: A processor is a person or organisation that processes personal data for a controller.
    - ref: Art. 4(9)
      text: A recipient is anyone to whom the data is disclosed, apart from public authorities receiving it in a particular lawful inquiry.
    - ref: Art. 4(10)
      text: A third party is anyone other than the individual, the controller, the processor and those working under their direct authority.
    - ref: Art. 4(11)
      text: Consent is a freely given, specific, informed and unambiguous sign of agreement, made by a statement or a clear positive act.
    - ref: Art. 4(12)
      text: A personal data breach is a security failure through which personal data is accidentally or unlawfully destroyed, lost, altered, disclosed or accessed.
    - ref: Art. 4(13)
      text: Genetic data concerns inherited or acquired genetic traits that give unique information about a person's physiology or health.
    - ref: Art. 4(14)
      text: Biometric data comes from technical processing of physical, physiological or behavioural traits that identify a person uniquely, such as face images or fingerprints.
    - ref: Art. 4(15)
      text: Health data is personal data that reveals something about physical or mental health, including the care a person receives.
    - ref: Art. 4(16)
      text: The main establishment is the central administration in the EU, unless another EU establishment of the controller takes and can enforce the processing decisions.
    - ref: Art. 4(17)
      text: A representative is a person or company in the EU appointed in writing to stand for a controller or processor based elsewhere.
    - ref: Art. 4(23)
      text: Cross-border processing involves establishments in several Member States, or is likely to affect people substantially in more than one.
    - { ref: Art. 4(19), text: "A group of undertakings is a controlling business together with the businesses that it controls." }
    - { ref: Art. 4(20), text: "Binding corporate rules are data protection policies that an EU controller or processor follows when sending data to third countries within its group or a joint economic activity." }
    - { ref: Art. 4(22), text: "A supervisory authority is concerned by a case if the organisation is established in its country, residents there are likely to be substantially affected, or it received a complaint." }
  criticality: medium
  questions:
    - What counts as personal data?
    - What is the difference between a controller and a processor?
    - Is an IP address or a work email personal information?
    - Who is a data subject?
    - What does processing mean?
    - Is anonymised or pseudonymised data still covered?
    - What is the definition of a personal data breach?
    - What is meant by profiling?
    - We host data for clients. Are we a controller or a processor?
    - How are biometric and genetic data defined?
  keywords: [definition, meaning, glossary, terms, PII, identifiable, anonymisation, data controller, data processor]
  related: ["hipaa:160.103"]
