- id: Art. 3
  title: Who is covered
  theme: scope
  requirement: The ePrivacy Directive covers public electronic communications services in the EU, but its rules on
    cookies and marketing bind any organisation that uses them. It takes effect through national laws.
  points:
    - ref: Art. 1(2)
      text: The Directive adds specific rules to general data protection law, now the GDPR, and also protects subscribers
        that are legal persons.
    - ref: Art. 2
      text: "Consent has the same meaning as in the GDPR: free, specific, informed and unambiguous."
    - ref: Art. 2
      text: Electronic mail means any text, voice, sound or image message that is stored until the recipient collects
        it, so SMS is included.
    - text: Webmail and messaging apps have counted as communications services since December 2020, under the European
        Electronic Communications Code.
    - text: The UK's counterpart is the Privacy and Electronic Communications Regulations 2003 (PECR), which stayed
        in force after Brexit.
  criticality: high
  questions:
    - Do these rules apply only to telecoms companies?
    - How does the cookie law fit with data protection law?
    - What is PECR?
    - Are messaging apps covered?
  keywords: [PECR, TDDDG, LSSI, lex specialis, OTT]
  related: ["gdpr:Art. 95"]

- id: Art. 5(3)
  title: Cookies and similar technologies
  theme: cookies
  requirement: Storing or reading anything on a user's device needs their prior, informed consent, unless it serves
    only to transmit a communication or is strictly necessary for an online service that they explicitly asked for.
  points:
    - ref: Art. 5(3)
      text: The rule applies whether or not the information is personal data, and legitimate interests cannot replace
        consent.
    - ref: Art. 5(3)
      text: "The rule is not limited to cookies: it covers any storage on or access to a device, such as local storage or an app's identifiers."
    - text: Regulators treat login, shopping basket, security and load-balancing cookies as exempt, and advertising
        cookies as needing consent.
    - text: Analytics cookies normally need consent, though some countries, such as France, exempt tightly limited
        audience measurement.
    - text: The Court of Justice held in Planet49 (2019) that a pre-ticked box is not consent, and that users must
        be told how long cookies last and whether third parties have access.
    - text: Most regulators expect refusing to be as easy as accepting, and do not accept scrolling as consent.
    - text: In the UK, PECR regulation 6 now exempts storage used only for service statistics or appearance preferences,
        if users are clearly told and can object simply and for free.
  elements:
    - label: Consent before storage
      wording: We set cookies and similar technologies that are not strictly necessary only after the user opts in.
      cues: [cookie consent, cookie banner, non-essential cookies, strictly necessary, opt in]
    - label: Information about cookies
      wording: We explain the purpose, provider and duration of each cookie in [cookie notice].
      cues: [cookie policy, cookie notice, cookie list, cookie duration, third-party cookies]
    - label: Refusing and withdrawing
      wording: Users can reject cookies, or withdraw consent at any time, through [cookie settings].
      cues: [reject cookies, cookie settings, withdraw consent, manage preferences]
  onlyIf: A website or app stores or reads information on devices beyond what is strictly necessary.
  criticality: critical
  documents: [consent-procedure, privacy-notice]
  evidence:
    - Scan of the site before and after consent
    - Consent logs and dated banner screenshots
  fix: List every cookie and tracker, and block those that are not strictly necessary until the user agrees.
  questions:
    - Do we need a cookie banner?
    - Can analytics run before a visitor agrees?
    - Which cookies are essential?
    - Must there be a reject button?
    - Are tracking pixels and fingerprinting covered?
  keywords: [Google Analytics, Meta Pixel, CMP, SDK, cookie wall, terminal equipment, PECR]
  related: ["gdpr:Art. 7", "uk-gdpr:Art. 7"]
