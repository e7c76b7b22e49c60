- id: Art. 92
  title: Delegated acts
  theme: final
  requirement: >-
    The Commission may adopt delegated acts on standard icons and certification requirements, for an unlimited period
    from 24 May 2016. Parliament or the Council may revoke the power at any time, and has three months, extendable by
    three, to object to an act.
  criticality: low
  questions:
    - What delegated powers does the Commission have?
    - Can Parliament block a delegated act?

- id: Art. 93
  title: Committee procedure
  theme: final
  requirement: >-
    A committee under Regulation (EU) No 182/2011 assists the Commission with implementing acts, through the
    examination procedure or, in urgent cases, immediately applicable acts.
  criticality: low
  questions:
    - How are implementing acts adopted?
    - Which committee assists the Commission?
  keywords: [comitology]

- id: Art. 94
  title: Repeal of the 1995 Directive
  theme: final
  requirement: >-
    The Data Protection Directive 95/46/EC was repealed from 25 May 2018, and references to it now mean the GDPR.
  points:
    - ref: Art. 94(2)
      text: References to the Article 29 Working Party now mean the European Data Protection Board.
  criticality: low
  questions:
    - Which law did the regulation replace?
    - What became of the Article 29 Working Party?

- id: Art. 95
  title: Relationship with the ePrivacy Directive
  theme: final
  requirement: >-
    The GDPR adds no duties for public electronic communications services on matters where the ePrivacy Directive
    2002/58/EC already sets specific duties with the same aim.
  points:
    - text: The specific rules on cookies and unsolicited electronic marketing are in the ePrivacy Directive and its national laws, not in the GDPR.
  criticality: low
  questions:
    - How does the regulation relate to the ePrivacy Directive?
    - Do telecom providers face duplicate duties?
    - Which law sets the cookie rules?

- id: Art. 96
  title: Earlier international agreements
  theme: final
  requirement: >-
    International agreements on transferring personal data that Member States concluded before 24 May 2016, and that
    complied with EU law then, stay in force until amended, replaced or revoked.
  criticality: low
  questions:
    - Are older data-sharing treaties still valid?
    - What happens to agreements that states signed before 2016?

- id: Art. 97
  title: Commission reports
  theme: final
  requirement: >-
    The Commission had to publish an evaluation of the GDPR by 25 May 2020 and must do so every four years after that.
    It looks especially at international transfers and cooperation between authorities, and proposes amendments if
    needed.
  criticality: low
  questions:
    - How often is the regulation itself evaluated?
    - What does the Commission's review examine?

- id: Art. 98
  title: Review of other EU data protection acts
  theme: final
  requirement: >-
    The Commission must, where appropriate, propose changes to other EU acts so that personal data is protected
    uniformly, in particular the rules for EU institutions and agencies.
  criticality: low
  questions:
    - Will other EU laws be aligned with the regulation?
    - Who proposes updates to the rules for EU institutions?

- id: Art. 99
  title: Entry into force and application
  theme: final
  requirement: >-
    The GDPR has applied since 25 May 2018. It entered into force on 24 May 2016, the twentieth day after its
    publication, and is binding and directly applicable in every Member State.
  points:
    - text: Art. 99 is the last article of the GDPR.
  criticality: low
  questions:
    - When did the regulation take effect?
    - Does it need national legislation to apply?
    - Since what date has compliance been required?
  keywords: [effective date, start date, commencement]
