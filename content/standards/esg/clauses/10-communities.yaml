- id: S3-1
  title: Policies on communities
  theme: communities
  requirement: Describe the human rights policies for communities affected by the business or its value chain, including
    any provisions for indigenous peoples.
  points:
    - text: Companies with up to 750 employees may omit all of S3 for their first two years.
    - text: The closest GRI counterparts of S3-1 are GRI 2-23 (commitments) and GRI 3-3 (managing material topics).
  elements:
    - label: Community policy
      wording: Our policy respects the rights of local communities and indigenous peoples.
      cues: [community policy, indigenous peoples, land rights]
  onlyIf: affected communities are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Community policy
  fix: Add community and indigenous rights to your policy.
  questions:
    - Do we need a policy on local communities?
    - What must we say about indigenous peoples?
    - Are land rights covered?

- id: S3-2
  title: Engaging communities
  theme: communities
  requirement: Explain how and when affected communities are consulted and, for indigenous peoples, how their right to
    free, prior and informed consent is respected.
  points:
    - text: The closest GRI counterparts of S3-2 are GRI 2-29 (stakeholder engagement) and GRI 413-1 (community engagement).
  elements:
    - label: Community consultation
      wording: We consult communities near [sites] before and during projects.
      cues: [community engagement, public consultation, FPIC, local residents]
  onlyIf: affected communities are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Consultation records
  fix: Describe when and how neighbours are consulted.
  questions:
    - How do we report consultation with local residents?
    - What is free, prior and informed consent?
    - Who is responsible for community dialogue?

- id: S3-3
  title: Community grievances and remedy
  theme: communities
  requirement: Describe how communities can raise concerns, how harm to them is remedied and whether they know and trust
    the channels.
  points:
    - text: The closest GRI counterparts of S3-3 are GRI 2-25 (remediating impacts) and GRI 413-1 (community engagement).
  elements:
    - label: Community channel
      wording: Residents can complain through [channel], and we track each case to remedy.
      cues: [community grievance, community complaints, neighbours concerns]
  onlyIf: affected communities are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Community complaint log
  fix: Give each site a public complaint channel.
  questions:
    - How can neighbours complain about our site?
    - Do we need a community grievance mechanism?
    - How is compensation for residents reported?

- id: S3-4
  title: Action on community impacts
  theme: communities
  requirement: Report the actions taken on material impacts on communities, how well they work, and any severe human
    rights incidents involving them.
  points:
    - text: The closest GRI counterparts of S3-4 are GRI 413-2 (negative community impacts), GRI 411-1 (indigenous rights
        incidents) and GRI 203-1 (infrastructure investment).
  elements:
    - label: Community actions
      wording: We address [impacts] on communities through [programmes] and measure the results.
      cues: [community investment, community programmes, resettlement, local development]
  onlyIf: affected communities are a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Community programme results
  fix: Tie each programme to an impact and an outcome.
  questions:
    - Where do community investment programmes go?
    - Must we disclose a land dispute with locals?
    - How do we show that we reduce harm to neighbours?

- id: S3-5
  title: Community targets
  theme: communities
  requirement: Disclose any dated, outcome-based targets for affected communities, and whether the communities helped to
    set and track them.
  points:
    - text: The closest GRI counterpart of S3-5 is GRI 3-3 (managing material topics).
  elements:
    - label: Community targets
      wording: We aim for [community outcome] by [year].
      cues: [community target, local hiring goal, community goal]
  onlyIf: affected communities are a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Community target tracker
  fix: Agree a dated outcome with the communities concerned.
  questions:
    - Do we need community targets?
    - Should residents help to set our goals?
    - How do we present a local hiring goal?
