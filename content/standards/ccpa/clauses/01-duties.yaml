- id: "1798.100"
  title: Notice at collection, minimisation, contracts and security
  theme: duties
  requirement: At or before collection, a business must tell consumers which categories of personal information it
    collects, why, whether it sells or shares them and how long it keeps each. Collection, use and retention must be
    reasonably necessary and proportionate to those purposes.
  points:
    - ref: 1798.100(a)
      text: Sensitive categories are listed too, and new categories or incompatible purposes need a fresh notice.
    - ref: 1798.100(d)
      text: Anyone to whom data is sold, shared or disclosed must sign a contract that limits its purposes, requires equal
        protection and notice of inability to comply, and lets the business check and stop misuse.
    - ref: 1798.100(e)
      text: The business must keep personal information reasonably secure, given its nature.
  elements:
    - label: Categories and purposes
      wording: We collect [categories] of personal information for [purposes].
      cues: [categories personal information, notice at collection, information we collect, business purposes]
    - label: Retention
      wording: We keep each category for [period] and no longer than reasonably necessary.
      cues: [retain, retention period, how long, as long as necessary]
    - label: Reasonable security
      wording: We protect personal information with reasonable security measures.
      cues: [reasonable security, safeguards, security measures, encryption]
  criticality: critical
  documents: [privacy-notice, data-protection-policy]
  mandatory:
    - Notice at collection
    - Contracts with recipients of personal information
  evidence:
    - Notices at each collection point
    - Retention schedule
    - Vendor contracts
  fix: Show categories, purposes, sale or sharing and retention wherever data is collected.
  questions:
    - What must a notice at collection say?
    - Do we have to state how long we keep data?
    - Is data minimisation required?
    - Do we need contracts with everyone who receives customer data?
  related: [gdpr:Art. 13, gdpr:Art. 5]

- id: "1798.125"
  title: No retaliation, and financial incentives
  theme: duties
  requirement: A business may not deny service, charge more or give lower quality because a consumer used a privacy right,
    nor retaliate against employees, applicants or contractors for doing so.
  points:
    - ref: 1798.125(a)
      text: Loyalty schemes are allowed, as are price differences reasonably related to the value of the consumer's data.
    - ref: 1798.125(b)
      text: A financial incentive needs notice of its terms and revocable opt-in consent; after a refusal, the business must
        wait at least 12 months to ask again.
  elements:
    - label: Non-discrimination
      wording: We will not discriminate against you for exercising your privacy rights.
      cues: [not discriminate, non-discrimination, retaliation, different price]
  criticality: high
  documents: [privacy-notice]
  evidence:
    - Privacy policy
    - Notice of financial incentive
  fix: Promise non-discrimination and publish the terms of any data incentive.
  questions:
    - Can we charge more to people who opt out?
    - Are loyalty programmes allowed?
    - May we offer a discount in return for an email address?
    - Can we refuse service after a privacy request?

- id: "1798.130"
  title: Handling requests and the privacy policy
  theme: duties
  requirement: A business must answer a verified request to know, correct or delete within 45 days, free of charge, and
    may extend once by 45 days where reasonably necessary, if it
    tells the consumer within the first period. Its privacy policy must be updated at
    least every 12 months.
  points:
    - ref: 1798.130(a)(1)
      text: Two or more request methods are needed, including a toll-free number and any website; an online-only business with
        a direct consumer relationship needs only an email address besides its website.
    - ref: 1798.130(a)(2)
      text: Disclosures cover the previous 12 months; consumers may ask for older data collected since 1 January 2022 unless
        that is impossible or disproportionate.
    - ref: 1798.130(a)(5)
      text: The privacy policy describes the rights and lists the categories collected, sold, shared and disclosed in the past
        12 months, with sources, purposes and recipients.
    - ref: 1798.130(a)(6)
      text: Staff who handle privacy enquiries must know the rules.
    - ref: 1798.130(b)
      text: A consumer is entitled to disclosure no more than twice in 12 months.
    - text: The regulations, not the statute, require receipt to be confirmed within 10 business days and request records to
        be kept for 24 months.
  elements:
    - label: Request methods
      wording: You can submit a request on [toll-free number] or at [web form].
      cues: [toll-free, submit request, web form, verifiable consumer request]
    - label: Response time
      wording: We verify your identity and respond within 45 days.
      limit: within 45 days
      cues: [45 days, forty-five days, verify identity]
    - label: Yearly policy update
      wording: We update this policy at least every 12 months; it lists the data collected in the past 12 months.
      limit: every 12 months
      cues: [12 months, twelve months, last updated, updated annually]
  criticality: critical
  documents: [privacy-notice, individual-rights-procedure]
  mandatory:
    - Privacy policy
  evidence:
    - Request log with dates
    - Dated privacy policy
  fix: Offer two request channels, track the 45 days and refresh the policy yearly.
  questions:
    - How long do we have to answer a consumer request?
    - Do we need a toll-free number?
    - How often must the privacy policy be updated?
    - What must the privacy policy list?
    - How many access requests can one person make a year?
  keywords: [DSAR, look-back]
  related: [gdpr:Art. 12]

- id: "1798.135"
  title: Opt-out links and preference signals
  theme: duties
  requirement: A business that sells or shares personal information must show a clear "Do Not Sell or Share My Personal
    Information" link on its homepage, and a second link for limiting sensitive data if it uses such data beyond the
    permitted purposes.
  points:
    - ref: 1798.135(a)
      text: One clearly labelled link may serve both choices.
    - ref: 1798.135(b)
      text: The links may be left out if the business honours opt-out preference signals in the prescribed way.
    - ref: 1798.135(c)
      text: Opting out must not need an account, and the business must wait at least 12 months before asking the consumer to
        opt back in.
    - text: The regulations, not the statute, make honouring signals such as Global Privacy Control compulsory and allow at
        most 15 business days to act on an opt-out.
  elements:
    - label: Opt-out link or signal
      wording: Opt out through our Do Not Sell or Share link or a Global Privacy Control signal.
      cues: [do not sell, your privacy choices, global privacy control, opt-out link, preference signal]
  onlyIf: the business sells or shares personal information, or uses sensitive information beyond the permitted purposes
  criticality: critical
  documents: [privacy-notice, consent-procedure]
  evidence:
    - Homepage screenshots
    - Signal test results
  fix: Add the link to every page that collects data and test that signals stop sharing.
  questions:
    - Do we need a Do Not Sell link on our website?
    - Must we honour Global Privacy Control?
    - When may we ask someone to opt back in?
    - Can we require an account to opt out?
  keywords: [GPC, cookie banner]

- id: "1798.185"
  title: Regulations on audits, risk assessments and automated decisions
  theme: duties
  requirement: The statute calls for regulations that make businesses with significantly risky processing undergo a yearly
    independent cybersecurity audit and submit risk assessments, and that give access and opt-out rights over automated
    decision-making.
  points:
    - text: Those regulations took effect on 1 January 2026, with automated decision duties from 1 January 2027 and the first
        audit certifications phased from April 2028 to April 2030 (not confirmed against an official text).
  criticality: medium
  questions:
    - Do we need an annual cybersecurity audit?
    - Are privacy risk assessments required?
    - Can consumers opt out of automated decisions?
    - What do the implementing regulations add?
  keywords: [ADMT, profiling]
  related: [gdpr:Art. 35, gdpr:Art. 22]

- id: "1798.192"
  title: Rights cannot be waived
  theme: duties
  requirement: Any contract term that waives or limits a consumer's CCPA rights or remedies is void, although consumers
    remain free not to use their rights.
  criticality: low
  questions:
    - Can our terms of service waive privacy rights?
    - Is a class action waiver enforceable?
    - Can customers sign away their right to delete?
    - May a consumer choose not to opt out?
