- id: Art. 44
  title: General principle for international transfers
  theme: transfers
  requirement: >-
    Personal data may go to a country outside the EU or EEA, or to an international organisation, only under the
    conditions of Chapter V: an adequacy decision, appropriate safeguards or a specific derogation. The protection
    that the GDPR gives must not be weakened by the transfer.
  points:
    - text: The conditions bind both controllers and processors, and also cover onward transfers from the first destination to another.
    - text: The GDPR does not require data to stay in the EU; it sets conditions for sending it out.
    - text: A transfer mechanism comes on top of the other rules, so a lawful basis is still needed.
  elements:
    - label: Transfers only under a valid mechanism
      wording: We transfer personal data outside the EEA, including onward transfers, only under an adequacy decision, appropriate safeguards or a derogation.
      cues:
        [outside EEA, international transfer, third country, outside European, transfer abroad, cross-border transfer]
  onlyIf: personal data is transferred outside the EEA or to an international organisation
  criticality: critical
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - Map of transfers with the country and mechanism for each
    - Contract terms on onward transfers
  fix: Map every flow out of the EEA, including remote access and sub-processors, and record the mechanism for each.
  questions:
    - Can we send personal data outside the EU?
    - Must European data be stored in Europe?
    - Our support team in India can see customer records. Is that allowed?
    - What rules apply when an overseas recipient passes data on?
    - Can we host data with a cloud provider abroad?
    - What are the options for international data transfers?
  keywords: [data residency, data localisation, offshore, overseas, cross-border, onward transfer]
  related: ["pipl:Art. 38", "uae-pdpl:Art. 22", "iso-27001:A.5.14"]

- id: Art. 45
  title: Transfers under an adequacy decision
  theme: transfers
  requirement: >-
    Personal data may be transferred without further authorisation to a country, territory, sector or international
    organisation that the European Commission has found to protect it adequately. Each decision is reviewed at least
    every four years.
  points:
    - ref: Art. 45(2)
      text: The Commission weighs the rule of law, human rights, government access to data, individual redress, independent supervision and international commitments.
    - ref: Art. 45(5)
      text: The Commission must repeal, amend or suspend a decision, without retroactive effect, when protection is no longer adequate.
    - ref: Art. 45(7)
      text: If a decision falls, transfers can still rest on safeguards or derogations under Art. 46 to 49.
    - ref: Art. 45(8)
      text: The GDPR names no adequate countries; the Commission publishes the current list in the Official Journal and on its website.
    - ref: Art. 45(9)
      text: Decisions made under the 1995 Directive stay in force until changed or repealed.
  elements:
    - label: Adequacy checked
      wording: Before a transfer we check whether a current adequacy decision covers the destination and the recipient.
      cues:
        [adequacy decision, adequate level protection, adequate country, adequacy regulations, Data Privacy Framework]
  onlyIf: transfers rely on an adequacy decision
  criticality: high
  documents: [transfer-policy, data-protection-policy]
  evidence:
    - Adequacy decision cited for each destination
    - Dated check that it still applies to the recipient
  fix: Check each destination against the Commission's list, note any limits of scope and keep a fallback mechanism ready.
  questions:
    - What is an adequacy decision?
    - Which countries are considered safe for personal data?
    - Do we need extra paperwork to send data to Japan, Switzerland or the UK?
    - Who decides that a country protects data well enough?
    - How often is a country's status reviewed?
    - What happens if a country loses its status?
  keywords: [whitelist, approved countries, Data Privacy Framework, Privacy Shield, DPF]
  related: ["uae-pdpl:Art. 22"]

- id: Art. 46
  title: Transfers with appropriate safeguards
  theme: transfers
  requirement: >-
    Without an adequacy decision, personal data may be transferred only with appropriate safeguards, such as standard
    contractual clauses or binding corporate rules. People must also have enforceable rights and effective remedies.
  points:
    - ref: Art. 46(2)
      text: No authorisation is needed for binding instruments between public bodies, approved binding corporate rules, standard clauses adopted or approved by the Commission, or an approved code or certification backed by binding commitments.
    - ref: Art. 46(3)
      text: Custom contract clauses, and administrative arrangements between public bodies, need the supervisory authority's authorisation.
    - ref: Art. 46(5)
      text: Authorisations and standard clauses from the 1995 Directive stay valid until amended, replaced or repealed.
    - text: The transfer impact assessment is not named in the article; it comes from the Court of Justice's Schrems II ruling, under which exporters must check that safeguards work in the destination country.
  elements:
    - label: Safeguards in place
      wording: Where no adequacy decision applies, transfers are covered by standard contractual clauses or another appropriate safeguard.
      cues:
        [
          standard contractual clauses,
          SCC,
          appropriate safeguards,
          model clauses,
          binding corporate rules,
          data transfer agreement,
        ]
  onlyIf: personal data is transferred to a destination with no adequacy decision
  criticality: high
  documents: [transfer-policy, data-protection-policy, processing-agreement]
  evidence:
    - Signed standard contractual clauses with completed annexes
    - Transfer impact assessments
  fix: Sign the Commission's standard clauses with each recipient in a non-adequate country and assess whether local law undermines them.
  questions:
    - How can we transfer data to a country with no adequacy decision?
    - When do we need standard contractual clauses?
    - Our US vendor is not certified under any framework. What must we sign?
    - Do SCCs need the regulator's approval?
    - Can we write our own transfer contract?
    - Do we need a transfer impact assessment?
  keywords: [SCCs, model clauses, TIA, Schrems II, supplementary measures, data importer, data exporter]
  related: ["pipl:Art. 38", "uae-pdpl:Art. 23"]

- id: Art. 47
  title: Binding corporate rules
  theme: transfers
  requirement: >-
    A corporate group may transfer personal data among its members worldwide under binding corporate rules that the
    competent supervisory authority has approved. The rules must legally bind every member concerned and its
    employees, and give individuals enforceable rights.
  points:
    - ref: Art. 47(2)
      text: The rules must cover at least 14 matters, among them the group's structure, the transfers, the data protection principles, individuals' rights, complaints, audits, reporting of changes and staff training.
    - ref: Art. 47(2)(f)
      text: A group member in the EU must accept liability for breaches by members outside it, unless it proves that they were not responsible.
    - ref: Art. 47(2)(m)
      text: The group must have a way to tell the authority about foreign laws likely to undermine the rules substantially.
    - ref: Art. 47(1)
      text: Approval goes through the consistency mechanism, and is also open to enterprises in a joint economic activity.
  elements:
    - label: Approved rules for group transfers
      wording: Transfers within our group follow binding corporate rules, approved by [authority], which bind every member and give individuals enforceable rights.
      cues: [binding corporate rules, BCR, intra-group transfer, intragroup agreement]
  onlyIf: transfers within a group rely on binding corporate rules
  criticality: medium
  documents: [transfer-policy]
  evidence:
    - Approval decision and list of bound members
    - Audit and training records under the rules
  fix: If you rely on group rules, check them against each Art. 47(2) item and obtain approval before transferring.
  questions:
    - How can a multinational move data between its own companies?
    - What must BCRs contain?
    - Who approves group-wide transfer rules?
    - We send HR data to our parent company overseas. Can internal rules cover it?
    - Who is liable when a foreign subsidiary breaks the group's rules?
    - Do BCRs cover outside suppliers?
  keywords: [BCR, intra-group, affiliates, subsidiaries]

- id: Art. 48
  title: Demands from foreign courts and authorities
  theme: transfers
  requirement: >-
    A third country's court judgment or administrative order to hand over personal data is recognised or enforceable
    only if it rests on an international agreement with the EU or a Member State, such as a mutual legal assistance
    treaty. Other transfer grounds in Chapter V remain available.
  elements:
    - label: Foreign demands checked
      wording: Demands for personal data from foreign courts or authorities go to [role], and are met only under an international agreement or another valid transfer ground.
      cues:
        [foreign court, mutual legal assistance, government access request, third country authority, foreign authority]
  onlyIf: a court or authority outside the EEA may demand personal data from the organisation
  criticality: medium
  documents: [transfer-policy]
  evidence:
    - Log of foreign demands with the legal assessment
    - Procedure for government requests
  fix: Route every foreign order to legal counsel, and disclose nothing until a treaty or other transfer ground is confirmed.
  questions:
    - Must we obey a foreign court order for personal data?
    - A US agency subpoenaed our EU customer records. Can we comply?
    - Is an overseas government's demand enough to justify disclosure?
    - What role do legal assistance treaties play?
    - How should we treat a CLOUD Act request?
    - Can foreign police make us hand over user data?
  keywords: [subpoena, MLAT, CLOUD Act, warrant, discovery]
  related: []

- id: Art. 49
  title: Derogations for specific transfers
  theme: transfers
  requirement: >-
    With neither an adequacy decision nor safeguards, a transfer can rest on one of seven derogations: explicit consent
    after a warning of the risks, a contract with the person, a contract in their interest, important public interest,
    legal claims, vital interests of someone unable to consent, or data from a public register.
  points:
    - ref: Art. 49(1)
      text: As a last resort, a non-repetitive transfer about a limited number of people may rest on compelling legitimate interests that their rights do not override, with assessed safeguards and notice to both the authority and the individuals.
    - ref: Art. 49(2)
      text: A transfer from a public register may not take the whole register or whole categories of its data.
    - ref: Art. 49(3)
      text: Public authorities exercising public powers cannot use the consent, contract or compelling interests derogations.
    - ref: Art. 49(4)
      text: The public interest relied on must be recognised in EU or Member State law.
    - ref: Art. 49(5)
      text: Where no adequacy decision exists, a law may limit transfers of particular categories of data for important public interests.
    - ref: Art. 49(6)
      text: The assessment and safeguards for a last-resort transfer must be entered in the record of processing.
  elements:
    - label: Derogations as recorded exceptions
      wording: Without adequacy or safeguards, we transfer data only under a recorded derogation, such as explicit informed consent, contractual necessity or legal claims.
      cues:
        [derogation, explicit consent transfer, transfer necessary contract, transfer legal claims, occasional transfer]
  onlyIf: a transfer has neither an adequacy decision nor appropriate safeguards
  criticality: medium
  documents: [transfer-policy]
  mandatory: [Assessment of any transfer based on compelling legitimate interests]
  evidence:
    - Derogation recorded for each transfer
    - Consent wording that explains the risks
  fix: Record the derogation for each exceptional transfer, and move regular flows to standard clauses.
  questions:
    - Can we make a one-off transfer abroad without safeguards?
    - Is the person's consent enough to send data overseas?
    - We book hotels abroad for clients. May we send their details?
    - Can we send evidence to another country for a lawsuit?
    - May medical records go abroad in an emergency?
    - What exceptions exist to the transfer rules?
  keywords: [transfer exceptions, occasional transfer, compelling legitimate interests]
  related: ["uae-pdpl:Art. 23"]

- id: Art. 50
  title: International cooperation
  theme: transfers
  requirement: >-
    The Commission and the supervisory authorities must work with third countries and international organisations on
    enforcing data protection law, through mutual assistance, referral of complaints, dialogue and exchange of
    practice.
  criticality: low
  questions:
    - Do EU regulators work with regulators in other parts of the world?
    - How is enforcement coordinated with non-EU countries?
