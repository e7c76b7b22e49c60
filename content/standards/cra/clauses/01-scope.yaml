- id: Art. 2
  title: Products covered and excluded
  theme: scope
  requirement: The Cyber Resilience Act covers hardware and software supplied commercially in the EU whose intended
    or foreseeable use involves a data connection, even an indirect one, with a device or network.
  points:
    - ref: Art. 2(1)
      text: A product need not reach the internet to be covered; a cable or software interface to another device is
        enough.
    - ref: Art. 2(2)
      text: Medical devices, in vitro diagnostics and products under the vehicle type-approval Regulation 2019/2144
        are excluded.
    - ref: Art. 2(3)-(4)
      text: Certified civil aviation products and equipment under the Marine Equipment Directive are excluded.
    - ref: Art. 2(6)
      text: A spare part is excluded if it replaces an identical component and is built to the same specification.
    - ref: Art. 2(7)
      text: Products made solely for defence or national security, or designed specially for classified information,
        are excluded.
    - ref: Art. 4(2)
      text: A non-compliant prototype may be shown at a trade fair with a visible sign that it does not comply and
        cannot be supplied until it does.
    - ref: Art. 4(3)
      text: Unfinished software may be released for as long as testing needs, if visibly labelled as non-compliant
        and for testing only.
  criticality: high
  questions:
    - Which products fall under the EU's product security rules?
    - Our device never goes online. Is it caught?
    - Are medical devices or cars exempt?
    - May we release a beta that does not comply yet?
  keywords: [IoT, firmware, B2B, applicability, offline]
  related: ['nis2:Art. 2']

- id: Art. 3
  title: Definitions
  theme: scope
  requirement: A product with digital elements is any software or hardware product, including a component marketed
    separately, together with the remote data processing that it depends on.
  points:
    - ref: Art. 3(2)
      text: A cloud back end is part of the product if it was developed by or for the manufacturer and a product function
        would fail without it.
    - text: According to the recitals (unconfirmed), websites and cloud services that support no product's functions
        are outside the Act, and NIS2 may cover them instead.
    - ref: Art. 3(13)
      text: The manufacturer is whoever makes a product, or has it made, and markets it under their own name or brand,
        paid or free.
    - ref: Art. 3(21)
      text: A product is placed on the market when it is first made available in the EU.
    - ref: Art. 3(22)
      text: Making available means commercial supply for distribution or use in the EU, with or without a price.
    - ref: Art. 3(30)
      text: A change after market placement is a substantial modification if it affects compliance with Annex I Part
        I or alters the assessed purpose.
    - ref: Art. 3(42)
      text: A vulnerability is actively exploited when reliable evidence shows that an attacker has used it against
        a system without the owner's permission.
  criticality: medium
  questions:
    - What is a product with digital elements?
    - Is SaaS or a cloud back end covered?
    - Does a free app count as commercial?
    - When is an update a substantial modification?
  keywords: [PDE, RDPS, mobile app, library, freeware]

- id: Art. 7
  title: Important products, classes I and II
  theme: scope
  requirement: A product is important if its core function matches a category in Annex III, which puts it in class
    I or class II and narrows the choice of conformity assessment.
  points:
    - ref: Art. 7(1)
      text: Building in an important component, such as an operating system, does not by itself put the whole product
        under the stricter assessment.
    - ref: Annex III
      text: Class I security software comprises identity and privileged access management, password managers, anti-malware,
        VPNs, SIEM and certificate-issuing or PKI software.
    - ref: Annex III
      text: Class I also holds operating systems, browsers, boot managers, network management systems, network interfaces,
        routers, internet modems, switches and chips with security functions.
    - ref: Annex III
      text: Class I consumer goods are home virtual assistants, smart locks, security cameras, baby monitors, alarms,
        connected toys that talk, film or track location, and health or children's wearables.
    - ref: Annex III
      text: Class II holds hypervisors, container runtimes, firewalls, intrusion detection or prevention systems,
        and tamper-resistant microprocessors and microcontrollers.
  criticality: high
  questions:
    - Which risk class is our product in?
    - Is a firewall class I or class II?
    - What does Annex III list?
    - Does embedding Linux move our device into a higher class?
  keywords: [default category, classification, core functionality]

- id: Art. 8
  title: Critical products
  theme: scope
  requirement: 'Critical products are those in Annex IV: hardware with security boxes, smart meter gateways and other
    advanced security devices such as cryptoprocessors, and smartcards or secure elements. The Commission may make
    a European cybersecurity certificate, at level substantial or higher, compulsory for them.'
  points:
    - ref: Art. 8(1)
      text: Until a delegated act demands a certificate, a critical product follows the assessment routes for class
        II.
    - ref: Art. 8(1)
      text: A new certification duty normally comes with at least six months' transition.
  criticality: medium
  questions:
    - Which products are in the highest risk category?
    - What does Annex IV list?
    - Does a smartcard need a European certificate?
    - How is a hardware security module assessed?
  keywords: [HSM, EUCC, Common Criteria]
  related: ['nis2:Art. 24']

- id: Art. 12
  title: High-risk AI systems
  theme: scope
  requirement: A high-risk AI system is treated as meeting the AI Act's cybersecurity requirement if it satisfies
    both parts of Annex I and its declaration of conformity shows the protection that the AI Act demands.
  points:
    - ref: Art. 12(1)
      text: The AI Act's rules on accuracy and robustness still have to be met separately.
    - ref: Art. 12(2)
      text: The AI Act's conformity procedure is normally the one used for such a product.
    - ref: Art. 12(3)
      text: An important or critical product that needs third-party assessment keeps that route for cybersecurity,
        even where the AI Act would allow internal control.
  criticality: low
  questions:
    - How do the product security rules fit with the AI Act?
    - Does an AI product need two assessments?
    - Can one declaration cover the security of our model?
    - Are accuracy and robustness covered too?
  related: ['eu-ai-act:Art. 15']
