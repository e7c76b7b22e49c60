- id: Art. 28
  title: Notifying authorities
  theme: conformity
  requirement: Each Member State needs at least one impartial authority to assess, designate and monitor conformity assessment
    bodies. Bodies also seeking designation under an Annex I Section A law may apply once, where that law allows.
  criticality: low
  questions:
    - Who appoints AI certification bodies?
    - Is there a single application for designation?

- id: Art. 29
  title: Applying to become a notified body
  theme: conformity
  requirement: An assessment body applies to its national notifying authority, describing its activities and the AI types
    it covers, with an accreditation certificate or other proof of competence.
  criticality: low
  questions:
    - How does a lab apply for notification?
    - Is accreditation needed to apply?

- id: Art. 30
  title: Notification procedure
  theme: conformity
  requirement: Qualified bodies are notified to the Commission and Member States under the Annex XIV codes. They may start
    if nobody objects within two weeks, or two months if they lack accreditation.
  criticality: low
  questions:
    - When may a newly notified body start work?
    - How long is the objection period for a notification?

- id: Art. 31
  title: Requirements for notified bodies
  theme: conformity
  requirement: A notified body must be a legal person in a Member State, independent of providers, impartial, competent,
    secure, discreet and insured. It may not design, develop or market high-risk AI systems or offer conflicting
    consultancy.
  criticality: low
  questions:
    - Must an AI certifier be independent?
    - Can our notified body also advise us?

- id: Art. 32
  title: Presumed conformity of notified bodies
  theme: conformity
  requirement: An assessment body that meets published harmonised standards is presumed to satisfy Art. 31 as far as they
    cover it.
  criticality: low
  questions:
    - How does a certifier prove it qualifies?
    - Do standards help an assessment body get designated?

- id: Art. 33
  title: Subcontracting by notified bodies
  theme: conformity
  requirement: A notified body may use subcontractors or subsidiaries only with the provider's agreement, and stays fully
    responsible. It keeps their records for five years after the subcontract ends.
  criticality: low
  questions:
    - Can a certifier outsource our assessment?
    - Who answers for a notified body's subsidiary?

- id: Art. 34
  title: How notified bodies must work
  theme: conformity
  requirement: Notified bodies verify high-risk systems under Art. 43 without needless burden, allowing for the provider's
    size but not relaxing rigour.
  criticality: low
  questions:
    - What does a notified body do?
    - Must assessors make allowance for small firms?

- id: Art. 35
  title: List of notified bodies
  theme: conformity
  requirement: The Commission gives each notified body one identification number and publishes a current list.
  criticality: low
  questions:
    - Where can I find a notified body?
    - Who assigns certifiers' numbers?

- id: Art. 36
  title: Changes to a notified body's status
  theme: conformity
  requirement: A notified body must give one year's notice of a planned closure, and tell providers within 10 days if
    its designation is restricted, suspended or withdrawn. After closure or withdrawal, certificates can stay valid for
    nine months if another body takes over and, for a withdrawal, the national authority confirms there is no risk.
  criticality: low
  questions:
    - What happens to our certificate if the certifier closes?
    - Can a designation be withdrawn?

- id: Art. 37
  title: Challenging a notified body
  theme: conformity
  requirement: The Commission investigates doubts about a notified body's competence, and may suspend, restrict or withdraw
    its designation if the Member State does not act.
  criticality: low
  questions:
    - Who investigates an incompetent certifier?
    - Can the Commission remove a notified body?

- id: Art. 38
  title: Coordination of notified bodies
  theme: conformity
  requirement: Notified bodies must take part in a sectoral coordination group that the Commission arranges.
  criticality: low
  questions:
    - How do certifiers stay consistent?
    - Is there a group of notified bodies?

- id: Art. 39
  title: Assessment bodies outside the EU
  theme: conformity
  requirement: A body in a country that has an agreement with the EU may act as a notified body if it meets Art. 31 or
    an equivalent level.
  criticality: low
  questions:
    - Can a non-EU lab certify our AI?
    - Are foreign assessment bodies recognised?

- id: Art. 40
  title: Harmonised standards
  theme: conformity
  requirement: High-risk systems and general-purpose models that follow harmonised standards cited in the Official Journal
    are presumed to comply, as far as those standards go. Other standards give no such presumption.
  criticality: low
  questions:
    - Does following a standard prove compliance?
    - What is the presumption of conformity?
    - Is an ISO certificate enough?

- id: Art. 41
  title: Common specifications
  theme: conformity
  requirement: Where harmonised standards are missing or inadequate, the Commission may adopt common specifications that
    give a presumption of conformity. Providers who depart from them must justify an equivalent solution.
  criticality: low
  questions:
    - What if no harmonised standard exists?
    - May we deviate from the Commission's specifications?

- id: Art. 42
  title: Other presumptions of conformity
  theme: conformity
  requirement: Training and testing on data from the intended setting gives presumed compliance with Art. 10(4). EU
    cybersecurity certification, or meeting Article 12(1) of the Cyber Resilience Act, does the same for the
    cybersecurity part of Art. 15; a certificate counts only for what it covers.
  criticality: low
  questions:
    - Does a cybersecurity certificate count?
    - Does Cyber Resilience Act compliance carry over?

- id: Art. 43
  title: Conformity assessment
  theme: conformity
  requirement: A high-risk system must pass conformity assessment before release. Providers assess most Annex III systems
    themselves; a notified body is needed for biometric systems unless harmonised standards or common specifications are
    fully applied.
  points:
    - ref: Art. 43(2)
      text: Systems under Annex III points 2 to 8, such as hiring or credit scoring, use internal control with no notified
        body.
    - ref: Art. 43(3)
      text: Annex I Section A products follow their own law's procedure with the AI requirements added, even if Annex
        III also lists them; containing AI does not itself force third-party assessment, but self-assessment that rests
        on harmonised standards needs standards or common specifications covering all the AI requirements too.
    - ref: Art. 43(3)
      text: Bodies notified under those product laws must apply for AI designation by 28 January 2028.
    - ref: Art. 43(4)
      text: A substantial modification needs a new assessment; learning changes planned and documented at the outset do
        not.
  elements:
    - label: Assessment before release
      wording: Each high-risk AI system passes a conformity assessment before release and after any substantial modification.
      cues: [conformity assessment, notified body, internal control, self-assessment]
  onlyIf: you provide a high-risk AI system
  criticality: critical
  documents: [ai-lifecycle-procedure]
  evidence:
    - Assessment report
    - Any notified body certificate
  fix: Choose the assessment route for each system and make it a release gate.
  questions:
    - Can we self-certify, or do we need a third-party audit?
    - When is a notified body required?
    - Does retraining trigger a new assessment?
    - Which route applies to medical devices?
  keywords: [certification]
  related: ['iso-42001:A.6.2.5']

- id: Art. 44
  title: Certificates
  theme: conformity
  requirement: Notified body certificates last at most five years for Annex I systems and four years for Annex III systems,
    and can be renewed for the same periods after reassessment. They may be restricted, suspended or withdrawn, with a
    right of appeal.
  criticality: low
  questions:
    - How long is a certificate valid?
    - Can we appeal a withdrawn certificate?

- id: Art. 45
  title: What notified bodies must report
  theme: conformity
  requirement: Notified bodies tell their notifying authority about certificates and approvals issued, refused, suspended
    or withdrawn, and tell other notified bodies about negative results.
  criticality: low
  questions:
    - Will other certifiers learn of a refusal?
    - What do notified bodies report?

- id: Art. 46
  title: Emergency release without assessment
  theme: conformity
  requirement: An authority may temporarily allow a high-risk system before its assessment ends, for exceptional reasons
    of security, life and health, the environment or key infrastructure, if it finds that the system meets the high-risk
    requirements. Annex I Section A products have only their own law's derogations. The permission stands if no Member
    State or the Commission objects within 15 calendar days.
  criticality: low
  questions:
    - Can a system be used in an emergency before certification?
    - Who grants a derogation from assessment?

- id: Art. 47
  title: EU declaration of conformity
  theme: conformity
  requirement: The provider must draw up a declaration of conformity for each high-risk system, keep it current and hold
    it for 10 years after release. In doing so it takes responsibility for compliance.
  points:
    - ref: Art. 47(2)
      text: It holds the Annex V items and is translated for the authorities of each country of sale.
    - ref: Art. 47(3)
      text: One declaration covers all the EU product laws that apply.
  elements:
    - label: Declaration drawn up
      wording: We sign an EU declaration of conformity for each high-risk system and keep it for 10 years.
      limit: at least 10 years
      cues: [declaration conformity, EU declaration, Annex V, signed declaration]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  mandatory:
    - EU declaration of conformity
  evidence:
    - Signed declaration
    - Translations
  fix: Draft the declaration from Annex V and have it signed before release.
  questions:
    - Who signs the statement that a system complies?
    - How long do we keep the declaration?
    - Must it be translated?
    - Can one declaration cover several laws?

- id: Art. 48
  title: CE marking
  theme: conformity
  requirement: High-risk systems must carry a visible, legible and permanent CE marking, on the packaging or documents
    if not on the system itself.
  points:
    - ref: Art. 48(2)
      text: Systems supplied digitally use a digital marking that is easy to reach from the interface or a machine-readable
        code.
    - ref: Art. 48(4)
      text: Any notified body's number follows the marking, including in advertising that mentions it.
  elements:
    - label: Marking affixed
      wording: The CE marking is affixed to each high-risk system before release.
      cues: [CE marking, CE mark, CE label, digital marking]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Image of the marking
    - Release checklist
  fix: Add the CE marking to the interface or packaging once assessment is passed.
  questions:
    - Does software need a CE mark?
    - Where do we put the mark on a cloud service?
    - Must the certifier's number be shown?
    - Can the mark go on the packaging?
