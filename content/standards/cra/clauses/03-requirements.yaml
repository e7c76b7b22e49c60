- id: Annex I
  title: Essential security requirements for products
  theme: requirements
  requirement: A product's security must match its risks. As far as the risk assessment makes them applicable, it
    must ship with no known exploitable vulnerabilities, be secure by default, accept security updates, control access
    and protect its data.
  points:
    - ref: Annex I Part I(2)(b)
      text: Users must be able to reset the product; a business customer may agree to waive secure defaults only for
        a tailor-made product.
    - ref: Annex I Part I(2)(c)
      text: Where automatic security updates are applicable they are on by default, and users are notified and can
        postpone them or opt out.
    - ref: Annex I Part I(2)(e)-(f)
      text: Data must be kept confidential, for example by up-to-date encryption, and data, code and settings must
        be guarded against tampering.
    - ref: Annex I Part I(2)(g)
      text: A product may process only the data that its purpose needs, personal or not.
    - ref: Annex I Part I(2)(h)-(k)
      text: A product must keep basic functions running under attack, avoid disrupting other networks, expose few
        interfaces and contain the effect of an exploit.
    - ref: Annex I Part I(2)(l)
      text: A product must log and monitor security-relevant activity, with an opt-out for the user.
    - ref: Annex I Part I(2)(m)
      text: Users must be able to wipe all data and settings easily and for good.
    - ref: Art. 3(41)
      text: A vulnerability is exploitable if an attacker could make effective use of it in real operating conditions.
  elements:
    - label: No known exploitable flaws at release
      wording: We release no product that has a known exploitable vulnerability.
      cues: [release gate, known vulnerabilities, before release, exploitable]
    - label: Secure defaults
      wording: Our products ship in a secure configuration with unneeded interfaces disabled.
      cues: [secure by default, default password, hardening, attack surface]
    - label: Access and data protection
      wording: Our products authenticate users and protect the confidentiality and integrity of stored and transmitted
        data.
      cues: [authentication, encryption, secure boot, access control]
    - label: Ability to update
      wording: Our products can receive security updates, automatically by default where applicable.
      cues: [automatic updates, over the air, firmware update, update mechanism]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: critical
  documents: [secure-development-policy]
  evidence:
    - Checklist of Annex I requirements for each product
    - Release scan and test results
  fix: Turn the thirteen product properties into design requirements and check them at each release.
  questions:
    - What security features must a product have?
    - May we ship with open CVEs?
    - Are default passwords allowed?
    - Is encryption or logging compulsory?
  keywords: [secure by design, factory reset, OTA, denial of service]
  related: ['iso-27001:A.8.25', 'gdpr:Art. 25']

- id: Annex I Part II
  title: Vulnerability handling and SBOM
  theme: requirements
  requirement: Throughout the support period a manufacturer must track components in a software bill of materials,
    test security regularly, fix vulnerabilities without delay and enforce a coordinated vulnerability disclosure
    policy.
  points:
    - ref: Annex I Part II(1)
      text: The SBOM must use a common machine-readable format and list top-level dependencies as a minimum.
    - ref: Annex II(9)
      text: Giving the SBOM to users is the manufacturer's choice.
    - ref: Annex VII(8)
      text: A market surveillance authority may obtain the SBOM by reasoned request.
    - ref: Annex I Part II(2)
      text: No number of days is set for a fix, and security updates come apart from feature updates where technically
        feasible.
    - ref: Annex I Part II(4)
      text: Once an update is out, the flaw, affected products, impact, severity and remedy are published; in justified
        cases this may wait until users have had a chance to patch.
    - ref: Annex I Part II(6)
      text: There must be a contact address for vulnerability reports.
    - ref: Annex I Part II(7)-(8)
      text: Security updates are delivered securely, promptly and free, with advice; charging is allowed only by agreement
        with a business user of a tailor-made product.
  elements:
    - label: Software bill of materials
      wording: We keep a machine-readable software bill of materials for each product release.
      cues: [SBOM, bill of materials, CycloneDX, SPDX]
    - label: Prompt, free fixes
      wording: We fix vulnerabilities without delay and distribute free security updates securely, with an advisory.
      cues: [security update, patch, remediate, advisory]
    - label: Coordinated disclosure
      wording: We follow a coordinated vulnerability disclosure policy and take reports at [address].
      cues: [coordinated disclosure, responsible disclosure, security.txt, researcher]
    - label: Regular testing
      wording: We test and review each product's security every [interval].
      cues: [penetration test, security testing, code review, fuzzing]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: critical
  documents: [vulnerability-management-policy, secure-development-policy]
  mandatory:
    - Software bill of materials
    - Coordinated vulnerability disclosure policy
  evidence:
    - SBOM for the current release
    - Published advisories
    - Security test reports
  fix: Generate an SBOM in each build, publish a disclosure policy and set fix targets by risk.
  questions:
    - Do we need a list of our software's components?
    - Must the SBOM be public?
    - Can we charge for security patches?
    - How fast must a flaw be fixed?
    - Is a bug bounty compulsory?
  keywords: [CVD, VDP, VEX, transitive dependencies]
  related: ['iso-27001:A.8.8', 'iso-27001:A.8.29', 'nis2:Art. 12']

- id: Annex II
  title: Information and instructions for users
  theme: requirements
  requirement: Each product must come with the manufacturer's details, a vulnerability contact, its identity, purpose
    and security properties, known significant risks, the end date of support and instructions for secure use.
  points:
    - ref: Annex II(8)
      text: The instructions cover secure set-up, the effect of changes, installing updates, switching off automatic
        updates, and disposal with data removal.
    - ref: Annex II(8)(f)
      text: A component must come with what an integrator needs for its own compliance.
    - ref: Art. 13(18)
      text: Instructions may be on paper or electronic, in a language that users and authorities easily understand.
    - ref: Art. 13(18)
      text: Instructions stay available for 10 years from market placement, or for the support period if longer.
  criticality: medium
  questions:
    - What must the user manual say about security?
    - Can the instructions be online only?
    - Which language must the manual be in?
    - What do we owe customers who integrate our module?
  keywords: [user guide, hardening guide, leaflet]
