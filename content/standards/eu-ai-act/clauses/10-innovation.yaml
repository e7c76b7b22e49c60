- id: Art. 57
  title: Regulatory sandboxes
  theme: innovation
  requirement: Each Member State must have at least one AI regulatory sandbox running by 2 August 2027, where providers
    can develop and test AI under supervision for a limited time.
  points:
    - ref: Art. 57(3a)
      text: The AI Office may run an EU-level sandbox for the systems it supervises, with priority for SMEs and small mid-caps.
    - ref: Art. 57(7)
      text: Participants get an exit report that they can use to show compliance.
    - ref: Art. 57(12)
      text: Prospective providers who keep to the plan and terms and follow guidance in good faith are not fined under the
        Act, but all participants stay liable for damage to others.
  criticality: low
  questions:
    - What is a regulatory sandbox?
    - By when must sandboxes be operational?
    - Can we be fined while in a sandbox?

- id: Art. 58
  title: How sandboxes work
  theme: innovation
  requirement: Implementing acts set the rules for entering, using and leaving sandboxes. Applicants get a decision within
    three months, and access is free for SMEs and start-ups apart from exceptional costs.
  criticality: low
  questions:
    - What does joining a sandbox cost?
    - How quickly is a sandbox application decided?

- id: Art. 59
  title: Reusing personal data in a sandbox
  theme: innovation
  requirement: Personal data lawfully collected for other purposes may be used in a sandbox to develop AI of substantial public
    interest, such as for health or the environment, if non-personal data cannot meet the high-risk requirements. Among
    other conditions, it must be isolated, lead to no decisions about the individuals and be deleted afterwards.
  criticality: low
  questions:
    - Can we repurpose personal data in a sandbox?
    - When must sandbox data be deleted?

- id: Art. 60
  title: Real-world testing outside sandboxes
  theme: innovation
  requirement: Providers may test Annex III and Annex I Section A high-risk systems in real conditions before release,
    under an approved plan, for up to six months, extendable once by six months on prior, reasoned notice to the authority.
  points:
    - ref: Art. 60(4)(b)
      text: The plan counts as approved after 30 days of silence, where national law allows tacit approval.
    - ref: Art. 60(4)
      text: The test needs registration, an EU establishment or representative, informed consent, protection of vulnerable
        people, qualified oversight, reversible outputs and safeguards for data sent outside the EU. Police tests that consent
        would defeat may go without it if nobody is adversely affected and the personal data is deleted afterwards.
    - ref: Art. 60(5)
      text: Participants may withdraw at any time and have their data deleted.
    - ref: Art. 60(7)
      text: Serious incidents must be reported and mitigated or the test halted; under Art. 60(9) the provider is liable
        for damage.
  elements:
    - label: Approved test plan
      wording: Real-world tests follow a plan approved by the authority, with participants' informed consent.
      cues: [real-world testing, testing plan, informed consent, pilot approval]
  onlyIf: you test a high-risk AI system in real-world conditions before release
  criticality: medium
  documents: [ai-lifecycle-procedure]
  mandatory:
    - Real-world testing plan
  evidence:
    - Approved plan
    - Consent forms
  fix: Submit and register a testing plan before any live pilot.
  questions:
    - Can we pilot a high-risk system on real users?
    - How long may a live trial last?
    - What if the authority does not answer our test plan?
    - Can participants drop out?
  related: ['nist-ai-rmf:MEASURE 2.2']

- id: Art. 60a
  title: Real-world testing of Section B products
  theme: innovation
  requirement: Member States may allow real-world tests of AI in Annex I Section B products, such as vehicles and machinery,
    under a national framework notified to the Commission. A testing plan must be agreed and most Art. 60 safeguards apply.
  criticality: low
  questions:
    - Can self-driving vehicles be trialled on public roads?
    - Who sets the rules for testing AI machinery in the field?

- id: Art. 61
  title: Consent to real-world testing
  theme: innovation
  requirement: People must freely give informed consent before joining a real-world test, having been told its aims, conditions,
    duration and identification number, their right to withdraw and how to have outputs reversed. Consent is dated and
    documented, and they get a copy.
  criticality: low
  questions:
    - What must test subjects be told?
    - Does a trial participant's consent have to be recorded?

- id: Art. 62
  title: Support for SMEs and start-ups
  theme: innovation
  requirement: SMEs and start-ups get priority access to sandboxes (if they have an EU registered office or branch),
    tailored training, advice channels and conformity
    assessment fees scaled to their size. The AI Office supplies templates and an information platform.
  criticality: low
  questions:
    - What help is there for small businesses?
    - Do start-ups pay lower assessment fees?

- id: Art. 63
  title: Simplified quality system for SMEs
  theme: innovation
  requirement: SMEs and start-ups without partner or linked enterprises may meet parts of the quality management duty
    in a simplified way. All other high-risk duties still apply.
  criticality: low
  questions:
    - Can a small company run a lighter QMS?
    - Are microenterprises exempt from high-risk duties?
