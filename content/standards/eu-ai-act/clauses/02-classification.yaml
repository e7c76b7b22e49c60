- id: Art. 5
  title: Prohibited AI practices
  theme: classification
  requirement: 'The Act bans ten practices: harmful manipulation, exploiting vulnerable people, non-consensual intimate
    imagery, child sexual abuse material, social scoring, predicting crime from profiling alone, untargeted scraping of
    faces, emotion recognition at work or in education, biometric sorting by sensitive traits, and most live biometric
    identification by police in public.'
  points:
    - ref: Art. 5(1)(a)
      text: Subliminal, manipulative or deceptive techniques are banned where they distort people's decisions and are
        reasonably likely to cause significant harm.
    - ref: Art. 5(1)(b)
      text: Exploiting age, disability or social or economic hardship to distort behaviour is banned where significant
        harm is reasonably likely.
    - ref: Art. 5(1)(ba)
      text: From 2 December 2026, AI that makes realistic intimate or sexually explicit material of an identifiable person
        without their explicit consent is banned.
    - ref: Art. 5(1)(bb)
      text: From 2 December 2026, AI that generates or alters child sexual abuse material is banned, unless a national
        legal defence applies.
    - ref: Art. 5(1a)
      text: The two sexual-content bans catch providers where such output is the purpose, or is foreseeable and reproducible
        without adequate safeguards; they catch deployers who use a system for that purpose.
    - ref: Art. 5(1)(c)
      text: Social scoring, public or private, is banned where it leads to worse treatment in an unrelated context or
        to unjustified or disproportionate treatment.
    - ref: Art. 5(1)(d)
      text: Predicting that someone will commit a crime purely from profiling or personality is banned; supporting a human
        assessment based on verifiable facts is allowed.
    - ref: Art. 5(1)(e)
      text: Building facial recognition databases by indiscriminately scraping the internet or CCTV footage is banned.
    - ref: Art. 5(1)(f)
      text: Inferring emotions in workplaces and educational institutions is banned, except for medical or safety reasons.
    - ref: Art. 5(1)(g)
      text: Using biometrics to infer race, political views, union membership, beliefs, sex life or sexual orientation
        is banned; labelling lawfully obtained datasets and categorising data in law enforcement are not covered.
    - ref: Art. 5(1)(h)
      text: Police may use real-time remote biometric identification in public only where national law allows it and it
        is strictly necessary to find missing people or victims of abduction, trafficking or sexual exploitation, avert
        an imminent threat to life or physical safety or a terrorist attack, or locate or identify suspects of Annex II
        crimes whose maximum sentence is at least four years.
    - ref: Art. 5(3)
      text: Each live police use needs prior approval from a court or independent authority; in an emergency it must be
        sought within 24 hours, and on refusal the use stops and the data is deleted.
    - ref: Art. 113
      text: The eight original bans have applied since 2 February 2025.
  elements:
    - label: Banned uses ruled out
      wording: We do not develop or use AI for prohibited practices such as manipulation, social scoring or emotion recognition
        at work.
      cues: [prohibited practices, prohibited uses, unacceptable risk, social scoring, banned, manipulation]
  criticality: critical
  documents: [ai-policy]
  evidence:
    - List of banned uses
    - Screening record for each system
  fix: List the ten banned practices in the AI policy and screen every use case against them.
  questions:
    - Which uses of AI are banned outright?
    - Can we monitor our employees' emotions?
    - May police use live facial recognition in the street?
    - Is social scoring illegal?
    - Are nudifier apps allowed?
    - What is an unacceptable risk?
  keywords: [forbidden, predictive policing, dark patterns, CSAM]
  related: ['iso-42001:A.9.4', 'gdpr:Art. 9']

- id: Art. 6
  title: Classifying a system as high-risk
  theme: classification
  requirement: An AI system is high-risk if it is a product, or a product's safety component, that needs third-party conformity
    assessment under an Annex I law, or if its use is listed in Annex III.
  points:
    - ref: Art. 6(1a)
      text: AI used only for non-safety assistance, optimisation, efficiency, automation, convenience or quality control
        is not a safety component.
    - ref: Art. 6(1b)
      text: AI whose failure or malfunction would endanger health and safety is always a safety component, whatever its purpose.
    - ref: Art. 6(1c)
      text: Third-party assessment required only for non-safety risks, such as radio interference, does not make a
        product high-risk under Annex I.
    - ref: Art. 6(3)
      text: An Annex III system is not high-risk if it poses no significant risk because it only does a narrow procedural
        task, improves finished human work, spots decision patterns without replacing human review, or does preparatory
        work.
    - ref: Art. 6(3)
      text: An Annex III system that profiles people is always high-risk.
    - ref: Art. 6(4)
      text: A provider relying on the exception must document its assessment before release and still register the system.
    - ref: Art. 113
      text: High-risk rules apply from 2 December 2027 for Annex III systems and 2 August 2028 for Annex I products.
  elements:
    - label: Risk classification of each system
      wording: Each AI system is classified as prohibited, high-risk, limited or minimal risk before use, and the reasons
        are recorded.
      cues: [risk classification, high-risk, risk category, risk tier, Annex III]
  criticality: critical
  documents: [ai-policy, risk-management-procedure]
  mandatory:
    - Assessment that an Annex III system is not high-risk, where that is claimed
  evidence:
    - AI inventory with risk classes
    - Written exception assessments
  fix: Classify each system against Annexes I and III and record any exception you rely on.
  questions:
    - How do I know whether my AI system is high-risk?
    - Can a listed use case escape the strict rules?
    - Does profiling change the risk category?
    - Is a tool that only does a narrow procedural task exempt?
    - When is a safety component caught?
  keywords: [risk levels, derogation]
  related: ['iso-42001:6.1.2', 'nist-ai-rmf:MAP 5.1']

- id: Art. 7
  title: Changing the high-risk list
  theme: classification
  requirement: The Commission may add or alter use cases within the Annex III areas by delegated act where their risk
    at least equals that of those listed, and remove ones that no longer pose significant risk. It weighs purpose, reach,
    autonomy, harm, vulnerability, reversibility, benefits and redress.
  criticality: low
  questions:
    - Can new use cases be added to the high-risk list?
    - What criteria guide updates to the list?
