- id: Art. 13
  title: Duties of manufacturers
  theme: manufacturers
  requirement: A manufacturer must build each product to Annex I on the basis of a documented cybersecurity risk assessment,
    and vet the third-party components in it. Before market placement it must prepare technical documentation, have
    conformity assessed, draw up the declaration and apply the CE marking.
  points:
    - ref: Art. 13(3)
      text: The risk assessment covers purpose, foreseeable use, environment and lifetime, says how each Annex I requirement
        applies, and is kept current through the support period.
    - ref: Art. 13(4)
      text: Each essential requirement treated as not applicable needs a clear justification in the technical documentation.
    - ref: Art. 13(5)
      text: Due diligence on components extends to non-commercial open-source code.
    - ref: Art. 13(6)
      text: A manufacturer that finds a flaw in a component must tell its maintainer, remedy it and share any fix
        that it writes.
    - ref: Art. 13(13)
      text: The technical documentation and declaration are kept for 10 years from market placement, or for the support
        period if longer.
    - ref: Art. 13(17)
      text: Users need one easily found point of contact, which cannot consist only of automated tools.
    - ref: Art. 13(21)
      text: A manufacturer with reason to think a supported product non-compliant must at once correct, withdraw or
        recall it.
    - ref: Art. 13(23)
      text: A manufacturer that is closing down must first warn the authorities and, as far as it can, its users.
  elements:
    - label: Product risk assessment
      wording: '[Role] documents a cybersecurity risk assessment for each product and updates it throughout the support
        period.'
      cues: [product risk assessment, threat model, foreseeable use, cybersecurity risk]
    - label: Vetting components
      wording: We check the security of third-party and open-source components before integrating them.
      cues: [third-party components, open source, dependency review, due diligence]
    - label: Reporting flaws upstream
      wording: We report vulnerabilities found in a component to its maintainer and share our fixes.
      cues: [upstream, maintainer, share fix, notify supplier]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: critical
  documents: [secure-development-policy]
  mandatory:
    - Cybersecurity risk assessment for each product
  evidence:
    - Risk assessment mapped to Annex I
    - Component approval records
    - Reports sent to maintainers
  fix: Threat-model each product, map the result to Annex I and add a security check for new components.
  questions:
    - What must the maker of a connected product do?
    - Do we need a threat model for each product?
    - Are we responsible for open-source libraries that we ship?
    - How long do we keep the technical file?
  keywords: [vendor obligations, supply chain, SCA]
  related: ['iso-27001:A.8.25', 'iso-27001:A.5.21', 'nis2:Art. 21(2)(e)']

- id: Art. 13(8)
  title: Support period
  theme: manufacturers
  requirement: A manufacturer must handle a product's vulnerabilities for at least five years, unless its expected
    time in use is shorter. The support period must reflect that expected time, so long-lived products need more than
    five years.
  points:
    - ref: Art. 13(8)
      text: The reasoning behind the support period belongs in the technical documentation.
    - ref: Art. 13(9)
      text: A security update stays available for 10 years from its release, or to the end of support if that is later.
    - ref: Art. 13(10)
      text: Fixes may be confined to the newest substantially modified software version if earlier users can move
        to it free and without paying to adapt their hardware or software.
    - ref: Art. 13(11)
      text: A public archive of old versions must warn of the risks of unsupported software.
    - ref: Art. 13(19)
      text: Buyers must see the month and year in which support ends when they buy, and where feasible be notified
        once it has ended.
  elements:
    - label: A justified support period
      wording: We provide security support for [period], which reflects expected use and is at least five years unless
        that use is shorter.
      cues: [support period, end of life, five years, product lifetime]
    - label: End date shown to buyers
      wording: We state the month and year in which support ends at the time of purchase.
      cues: [end date, end of support, point of sale, lifecycle page]
    - label: Updates kept available
      wording: Each security update remains downloadable for at least 10 years, or until support ends if later.
      cues: [remain available, update archive, ten years, download]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: critical
  documents: [vulnerability-management-policy]
  evidence:
    - Recorded reasoning for each support period
    - Sales page showing the end date
  fix: Set and justify an end-of-support date for each product, and show it where people buy.
  questions:
    - For how many years must we supply security patches?
    - May we patch only the latest version?
    - Must we publish an end-of-life date?
    - How long must old patches stay online?
  keywords: [EOL, LTS, legacy versions]

- id: Art. 14
  title: Reporting exploited vulnerabilities and severe incidents
  theme: manufacturers
  requirement: A manufacturer must send an early warning within 24 hours of learning of an actively exploited vulnerability
    in its product or a severe incident affecting the product's security, and a fuller notification within 72 hours.
    Both go to the coordinating CSIRT and ENISA through the single reporting platform.
  points:
    - ref: Art. 14(2)(c)
      text: The final report on a vulnerability is due within 14 days of a fix or mitigation becoming available.
    - ref: Art. 14(4)(c)
      text: The final report on a severe incident is due within one month of the 72-hour notification.
    - ref: Art. 14(5)
      text: An incident is severe if it does or could weaken the product's protection of sensitive or important data
        or functions, or let malicious code into the product or a user's systems.
    - ref: Art. 14(7)
      text: The right CSIRT is that of the Member State where the manufacturer mainly takes its product security decisions.
    - ref: Art. 14(7)
      text: With no main EU establishment, the country is set by the authorised representative, then the importer,
        then the distributor, then where most users are.
    - ref: Art. 14(8)
      text: Affected users must also be told, with any steps that they can take to protect themselves.
    - ref: Art. 15
      text: Vulnerabilities that nobody is exploiting, threats and near misses may be reported voluntarily.
    - ref: Art. 71(2)
      text: The reporting duty has applied since 11 September 2026.
  elements:
    - label: Early warning
      wording: '[Role] warns the CSIRT and ENISA within 24 hours of our learning of an actively exploited vulnerability
        or severe product incident.'
      limit: within 24 hours
      cues: [early warning, 24 hours, ENISA, actively exploited]
    - label: Fuller notification
      wording: We submit a notification with details and mitigations within 72 hours of becoming aware.
      limit: within 72 hours
      cues: [72 hours, vulnerability notification, incident notification, reporting platform]
    - label: Final report
      wording: We file a final report within 14 days of a fix being available or, for an incident, within one month
        of notifying it.
      cues: [final report, 14 days, one month, root cause]
    - label: Telling users
      wording: We tell affected users what happened and how to protect themselves.
      cues: [inform users, notify customers, security advisory, workaround]
  onlyIf: You manufacture a product with digital elements for the EU market.
  criticality: critical
  documents: [incident-response-plan, vulnerability-management-policy]
  evidence:
    - Case log with times of awareness and submission
    - Copies of reports and user notices
  fix: Identify your CSIRT, name an out-of-hours reporter and rehearse the 24-hour warning.
  questions:
    - Attackers are using a flaw in our product. Whom must we tell?
    - Do we have to report every CVE?
    - When is the final report due?
    - Which CSIRT does a non-EU vendor notify?
  keywords: [zero-day, PSIRT, SRP, in the wild]
  related: ['nis2:Art. 23', 'gdpr:Art. 33']

- id: Art. 16
  title: Single reporting platform
  theme: manufacturers
  requirement: ENISA runs one platform for manufacturers' reports. The CSIRT that receives a report passes it to the
    CSIRTs of the other Member States where the product is supplied.
  points:
    - ref: Art. 16(2)
      text: In exceptional cases the CSIRT may hold back onward sharing on security grounds, for instance at the manufacturer's
        request.
    - ref: Art. 16(3)
      text: CSIRTs give market surveillance authorities the reported information that they need.
    - ref: Art. 16(5)
      text: Details of an unfixed vulnerability are to be shared only with those who need to know.
  criticality: low
  questions:
    - Where do we submit a vulnerability report?
    - Must we file in every EU country?
    - Who sees what we send to ENISA?
    - Can sharing of an unpatched flaw be held back?
  keywords: [SRP, portal]
  related: ['nis2:Art. 12']
