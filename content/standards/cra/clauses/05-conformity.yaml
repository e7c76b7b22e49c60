- id: Art. 27
  title: Harmonised standards and presumed conformity
  theme: conformity
  requirement: A product that follows a harmonised standard cited in the Official Journal is presumed to meet the
    Annex I requirements that the standard covers.
  points:
    - ref: Art. 27(5)
      text: Common specifications adopted by the Commission give the same presumption.
    - ref: Art. 27(8)
      text: A European cybersecurity certificate gives the presumption for whatever it covers.
    - ref: Annex VII(5)
      text: Standards are voluntary; a manufacturer that uses none describes its own solutions in the technical documentation.
  criticality: medium
  questions:
    - Which standards show that a product complies?
    - Is ISO 27001 or IEC 62443 enough?
    - What if no harmonised standard exists?
    - Does an EUCC certificate count?
  keywords: [EN 18031, ETSI EN 303 645, CEN, CENELEC]
  related: ['nis2:Art. 25']

- id: Art. 28
  title: EU declaration of conformity
  theme: conformity
  requirement: The manufacturer must draw up a declaration, on the Annex V model, that the product meets Annex I,
    and so takes responsibility for its compliance.
  points:
    - ref: Annex V
      text: The signed, dated declaration identifies the product, the manufacturer, the standards used and any notified
        body and certificate.
    - ref: Art. 28(2)
      text: The declaration is kept current and offered in the languages that each country of sale requires.
    - ref: Art. 28(3)
      text: A product under several EU laws has one declaration that lists them all.
    - ref: Art. 13(20)
      text: A simplified declaration may go with the product if it gives the exact web address of the full one.
  criticality: high
  mandatory:
    - EU declaration of conformity
  questions:
    - What do we sign to say that a product complies?
    - Is there a template for the declaration?
    - Can one declaration cover several directives?
    - May we just link to it?
  keywords: [DoC, Annex VI]
  related: ['eu-ai-act:Art. 47']

- id: Art. 30
  title: CE marking
  theme: conformity
  requirement: The CE marking must be applied before a product is placed on the market, visibly, legibly and permanently.
    For software it goes on the declaration of conformity or an easily reached part of the product's website.
  points:
    - ref: Art. 30(1)
      text: If the product itself is unsuited to marking, the mark goes on both the packaging and the declaration.
    - ref: Art. 30(2)
      text: The mark may be under 5 mm high where the product calls for it, provided it can still be read.
    - ref: Art. 30(4)
      text: The notified body's number follows the mark when full quality assurance (module H) was used.
  criticality: high
  questions:
    - Does software need a CE mark?
    - Where does the mark go on an app?
    - How small may the mark be?
    - When do we add a notified body's number?
  keywords: [CE label, logo]
  related: ['eu-ai-act:Art. 48']

- id: Art. 31
  title: Technical documentation
  theme: conformity
  requirement: Technical documentation showing how the product and the manufacturer's processes meet Annex I must
    exist before market placement and be kept current for the support period.
  points:
    - ref: Annex VII
      text: The file holds a product description, architecture, production and vulnerability processes, SBOM, risk
        assessment, support period reasoning, standards used, test reports and the declaration.
    - ref: Art. 31(4)
      text: The file is written in an official language of the notified body's country or another that the body accepts.
    - ref: Art. 33(5)
      text: Micro and small enterprises may use a simplified form that the Commission is to specify.
  elements:
    - label: File ready before release
      wording: '[Role] compiles technical documentation to Annex VII before each product is placed on the market.'
      cues: [technical documentation, technical file, Annex VII, conformity file]
    - label: File kept current
      wording: We update the technical documentation throughout the support period.
      cues: [update documentation, maintain technical file, version history, revision]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: high
  documents: [secure-development-policy]
  mandatory:
    - Technical documentation
  evidence:
    - Technical file indexed to Annex VII
    - Its revision history
  fix: Open a technical file for each product under the Annex VII headings and update it at each release.
  questions:
    - What goes into the technical file?
    - What does Annex VII list?
    - Is there lighter paperwork for small firms?
    - Must the file change with each release?

- id: Art. 32
  title: Conformity assessment routes
  theme: conformity
  requirement: A manufacturer may assess its own product (module A) unless the product is important or critical. Class
    I allows self-assessment only with harmonised standards, common specifications or a qualifying European certification
    scheme applied in full; class II and critical products need a third party.
  points:
    - ref: Art. 32(2)-(3)
      text: The notified body routes are type examination with production control (modules B and C) and full quality
        assurance (module H).
    - ref: Art. 32(3)
      text: Class II may instead use an applicable European certification scheme at level substantial or higher.
    - ref: Art. 32(5)
      text: Open-source products in Annex III may be self-assessed if their technical documentation is public at market
        placement.
    - ref: Art. 32(6)
      text: Assessment fees must be reduced proportionately for small and medium-sized firms and start-ups.
  criticality: high
  questions:
    - Can we self-certify our product?
    - When is a notified body needed?
    - What are modules A, B, C and H?
    - Do small firms pay less for assessment?
  keywords: [third-party audit, test lab, internal control, Annex VIII]
