- id: Art. 42
  title: Liability for damage
  theme: enforcement
  requirement: A controller or processor that causes material or moral damage, individual or collective, by breaking
    data protection law must make it good.
  points:
    - ref: Art. 42 §1
      text: A processor is jointly liable if it breaks the law or lawful instructions, as are controllers directly
        involved in the processing.
    - ref: Art. 42 §2
      text: A judge may shift the burden of proof in the individual's favour.
    - ref: Art. 42 §§3-4
      text: Claims may be brought collectively, and whoever pays may recover shares from the others responsible.
    - ref: Art. 43
      text: The only defences are that the agent did not do the processing, that no law was broken, or that the person
        or a third party was solely at fault.
    - ref: Art. 45
      text: Consumer law's liability rules continue to apply to consumer relationships.
  criticality: high
  questions:
    - Can people sue us over their data?
    - Is our vendor liable as well?
    - What defences do we have?
    - Are class actions possible?
  keywords: [compensation, dano moral]
  related: ['gdpr:Art. 82']

- id: Art. 52
  title: Fines and other sanctions
  theme: enforcement
  requirement: The ANPD may fine a company up to 2% of its or its group's revenue in Brazil for the last financial
    year, net of taxes, capped at BRL 50 million for each infringement.
  points:
    - ref: Art. 52
      text: Other sanctions are a warning, a daily fine under the same cap, publicising the infringement, and blocking
        or deleting the data.
    - ref: Art. 52(X)-(XII)
      text: A database or processing activity can be suspended for six months, renewable for six more, and processing
        can be banned in part or whole.
    - ref: Art. 52 §6
      text: Suspension or a ban may follow only after a sanction beyond a warning in the same case.
    - ref: Art. 52 §1
      text: Sanctions reflect gravity, good faith, gain, means, repetition, harm, cooperation, governance and prompt
        correction.
    - ref: Art. 52 §3
      text: Public bodies can receive every sanction except fines.
  criticality: high
  questions:
    - What is the largest penalty in Brazil?
    - Is the fine based on global turnover?
    - Can the regulator stop our processing?
    - What reduces a penalty?
  keywords: [multa, reais, dosimetria]
  related: ['gdpr:Art. 83']

- id: Art. 55-J
  title: The ANPD and its powers
  theme: enforcement
  requirement: The ANPD, Brazil's national data protection agency, makes rules under the LGPD, supervises compliance
    and hears complaints, and it alone imposes the law's administrative sanctions.
  points:
    - ref: Art. 55-A
      text: The ANPD is an autonomous federal agency linked to the Ministry of Justice and Public Security.
    - ref: Art. 55-J(V)
      text: The ANPD considers a person's petition once they show that a complaint to the controller went unresolved.
    - ref: Art. 18 §8
      text: People may also take complaints to consumer protection bodies.
    - ref: Art. 55-J(XVIII)
      text: The ANPD sets simpler rules and deadlines for micro and small businesses and start-ups.
    - text: Resolution 2/2022 (unconfirmed) denies those simpler rules to agents whose processing is high risk or
        whose own or group revenue is above its limits.
  criticality: medium
  questions:
    - Who is Brazil's privacy regulator?
    - Where can a customer complain?
    - Are there lighter rules for start-ups?
    - Can Procon act on data issues?
  keywords: [supervisory authority, agente de pequeno porte]
  related: ['gdpr:Art. 58']

- id: Art. 65
  title: Entry into force
  theme: enforcement
  requirement: Most of the LGPD has applied since September 2020, and its administrative sanctions since 1 August
    2021.
  points:
    - ref: Art. 65
      text: The law is dated 14 August 2018, and its articles creating the ANPD took effect on 28 December 2018.
    - text: The general start date is usually given as 18 September 2020 (unconfirmed), after a postponement to May
        2021 was dropped.
  criticality: low
  questions:
    - When did Brazil's data law take effect?
    - Since when can fines be imposed?
    - Is there still a grace period?
    - When was the law passed?
  keywords: [vigência, effective date]
  related: ['gdpr:Art. 99']
