- id: Art. 49
  title: Registration
  theme: conformity
  requirement: Providers must register themselves and any Annex III high-risk system, other than for critical
    infrastructure, in the EU database before release.
  points:
    - ref: Art. 49(2)
      text: Systems judged not high-risk under Art. 6(3) must be registered too.
    - ref: Art. 49(3)
      text: Public authorities and EU bodies, and those acting for them, register their use; other deployers need not.
    - ref: Art. 49(4)
      text: Policing, migration, asylum and border systems go in a non-public section.
    - ref: Art. 49(5)
      text: Critical infrastructure systems are registered nationally instead.
  elements:
    - label: Registered before release
      wording: We register Annex III systems in the EU database before release or use.
      cues: [EU database, register system, registration, Annex VIII]
  onlyIf: you provide an Annex III system or deploy one as a public authority
  criticality: high
  documents: [ai-lifecycle-procedure, ai-policy]
  evidence:
    - Database entry
    - Release checklist
  fix: Make database registration a release gate.
  questions:
    - Do we have to register our AI system?
    - Must private deployers register?
    - Do exempted systems still get listed?
    - Where is critical infrastructure AI registered?
  related: ['nist-ai-rmf:GOVERN 1.6']
