- id: Art. 38
  title: Delegated acts
  theme: final
  requirement: The Commission may adopt delegated acts on certification for five years from 16 January 2023. Parliament
    or Council may revoke the power, or object to an act within two months, extendable by two.
  criticality: low
  questions:
    - How long does the delegated power last?
    - Can Parliament object to a delegated act?

- id: Art. 39
  title: Committee procedure
  theme: final
  requirement: A committee assists the Commission with implementing acts under the examination procedure of Regulation
    182/2011.
  criticality: low
  questions:
    - How are implementing acts adopted?
    - Does comitology apply?

- id: Art. 40
  title: Review
  theme: final
  requirement: The Commission must review the Directive by 17 October 2027 and every 36 months after that, looking especially
    at the sizes and sectors covered.
  criticality: low
  questions:
    - When will the directive be reviewed?
    - Could the list of sectors change?

- id: Art. 41
  title: Transposition
  theme: final
  requirement: Member States had to adopt their national laws by 17 October 2024 and apply them from 18 October 2024.
  criticality: low
  questions:
    - When did the rules start to apply?
    - What was the transposition deadline?
    - By when did we have to comply?

- id: Art. 42
  title: Amendment of the eIDAS Regulation
  theme: final
  requirement: The security and notification rules for trust services in Article 19 of Regulation 910/2014 were deleted
    from 18 October 2024.
  criticality: low
  questions:
    - What happened to the eIDAS security article?
    - How is Regulation 910/2014 changed?

- id: Art. 43
  title: Amendment of the telecoms code
  theme: final
  requirement: The security rules in Articles 40 and 41 of Directive 2018/1972 were deleted from 18 October 2024.
  criticality: low
  questions:
    - Do the telecoms code's security rules still apply?
    - How is Directive 2018/1972 changed?

- id: Art. 44
  title: Repeal of the first NIS Directive
  theme: final
  requirement: The first NIS Directive, 2016/1148, was repealed from 18 October 2024. References to it are read as references
    to NIS2, using the correlation table in Annex III.
  criticality: low
  questions:
    - Is the original NIS Directive still in force?
    - What did this directive replace?

- id: Art. 45
  title: Entry into force
  theme: final
  requirement: The Directive entered into force on 16 January 2023, twenty days after its publication.
  criticality: low
  questions:
    - When did the directive enter into force?
    - How long after publication did it take effect?

- id: Art. 46
  title: Addressees
  theme: final
  requirement: The Directive is addressed to the Member States, so organisations are bound through national law.
  criticality: low
  questions:
    - Does the directive bind companies directly?
    - To whom is it addressed?
