- id: Art. 9
  title: Information for data subjects
  theme: rights
  requirement: People must have clear, prominent and easy access to the purpose, manner and duration of processing,
    the controller's identity and contact details, any sharing and its purpose, each agent's responsibilities, and
    their Article 18 rights.
  points:
    - ref: Art. 9 §2
      text: Where consent is the basis, people must be told in advance of an incompatible new purpose and may withdraw.
    - ref: Art. 9 §3
      text: If giving data is a condition of a product or service, that must be highlighted, along with how to exercise
        rights.
  elements:
    - label: Purpose and duration
      wording: We use your data for [purposes], in [manner], for [period].
      cues: [purpose, how we use, how long, finalidade]
    - label: Controller and contact
      wording: The controller is [name], which you can reach at [contact].
      cues: [controller, contact us, who we are, controlador]
    - label: Sharing
      wording: We share your data with [recipients] for [purposes], and their responsibilities are [responsibilities].
      cues: [share, third parties, recipients, compartilhamento]
    - label: Rights listed
      wording: Under Article 18 of the LGPD you may ask for [each right] through [channel].
      cues: [your rights, Article 18, access correction, direitos]
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Published privacy notice
    - Its version history
  fix: Check the notice against the seven items in Article 9 and list the Article 18 rights by name.
  questions:
    - What must our privacy policy say?
    - Can we reuse our European notice in Brazil?
    - Do we have to disclose sharing?
    - Must we tell people about a new purpose?
  keywords: [aviso de privacidade, transparency]
  related: ['gdpr:Art. 13']

- id: Art. 18
  title: Data subject rights
  theme: rights
  requirement: People may ask, free, for confirmation of processing, access, correction, portability, deletion of
    consent-based data, and the anonymisation, blocking or deletion of excessive or unlawful data. They may also learn
    who received their data and what refusing consent entails, and withdraw consent.
  points:
    - ref: Art. 18(VI)
      text: Deletion of consent-based data can be refused where Article 16 allows the data to be kept.
    - ref: Art. 18 §2
      text: A person may object to processing not based on consent if it breaks the law.
    - ref: Art. 18 §4
      text: A controller that cannot act at once must reply with its reasons, or say that it is not the agent and,
        if it can, who is.
    - ref: Art. 18 §6
      text: Those who received the data must be told at once to repeat a correction, deletion, anonymisation or block,
        unless that is impossible or disproportionate.
    - ref: Art. 18 §7
      text: Portability does not extend to data already anonymised.
  elements:
    - label: Free handling of requests
      wording: '[Role] handles requests to exercise each Article 18 right through [channel], free of charge.'
      cues: [data subject request, free of charge, rights, titular]
    - label: Telling recipients
      wording: We immediately tell those with whom we shared data to repeat any correction, deletion or block.
      cues: [notify recipients, inform third parties, shared data, propagate]
  criticality: critical
  documents: [individual-rights-procedure]
  evidence:
    - Request log
    - Notices sent to recipients
  fix: Open a free request channel and write down the steps for each of the nine rights.
  questions:
    - What can people ask us to do with their data?
    - Must we erase everything on request?
    - May we charge a fee?
    - Do we have to name who received the data?
  keywords: [right to be forgotten, DSR]
  related: ['gdpr:Art. 15', 'gdpr:Art. 17', 'gdpr:Art. 20']

- id: Art. 19
  title: Deadline for access requests
  theme: rights
  requirement: Confirmation of processing or access to data must be given immediately in simplified form, or within
    15 days of the request as a full statement.
  points:
    - ref: Art. 19(II)
      text: The full statement gives the data's origin, the criteria used and the purpose, or says that no record
        exists; trade secrets are protected.
    - ref: Art. 19 §2
      text: The person chooses between a secure electronic and a printed reply.
    - ref: Art. 19 §3
      text: Where consent or a contract is the basis, the person may ask for a complete, reusable electronic copy.
    - text: Resolution 2/2022 (unconfirmed) doubles the 15 days for eligible small processing agents.
  elements:
    - label: Full reply in 15 days
      wording: We answer access requests with a full statement within 15 days of the request.
      limit: within 15 days
      cues: [15 days, access request, response time, fifteen days]
  criticality: high
  documents: [individual-rights-procedure]
  evidence:
    - Log of request and reply dates
    - Template statement
  fix: Set a 15-day timer on requests from Brazil.
  questions:
    - How quickly must we give someone their data?
    - Do we get a month as in Europe?
    - What goes in the full statement?
    - Can someone insist on a paper copy?
  keywords: [DSAR, prazo]
  related: ['gdpr:Art. 12', 'gdpr:Art. 15']

- id: Art. 20
  title: Automated decisions
  theme: rights
  requirement: A person may ask for review of a wholly automated decision that affects their interests, including
    personal, professional, consumer or credit profiling.
  points:
    - ref: Art. 20
      text: The law no longer says that a human must do the review; those words were removed by amendment.
    - ref: Art. 20 §1
      text: On request the controller must explain the criteria and procedures used, subject to trade secrets.
    - ref: Art. 20 §2
      text: If secrecy is given as the reason for not explaining, the ANPD may audit for discrimination.
  elements:
    - label: Review and explanation
      wording: On request we review a solely automated decision and explain the criteria behind it.
      cues: [automated decision, profiling, request review, decisão automatizada]
  onlyIf: You take decisions about people by automated means alone.
  criticality: medium
  documents: [individual-rights-procedure]
  evidence:
    - List of automated decisions
    - Review records
  fix: Offer a review route and prepare a plain explanation for each automated decision.
  questions:
    - Can someone challenge an algorithm's decision?
    - Must a human look at it again?
    - Do we have to explain our credit score?
    - May we keep the model secret?
  keywords: [AI, scoring]
  related: ['gdpr:Art. 22']
