- id: Art. 72
  title: Post-market monitoring
  theme: monitoring
  requirement: Providers must run a documented system that actively collects and analyses data on a high-risk system's
    performance throughout its life, to check that it still complies.
  points:
    - ref: Art. 72(3)
      text: The monitoring plan is part of the technical documentation; Commission guidance and a template are due by
        2 September 2027.
    - ref: Art. 72(4)
      text: Makers of Annex I Section A products and, for Annex III point 5 systems, financial institutions may build
        it into existing monitoring if the protection is equivalent.
  elements:
    - label: Monitoring after release
      wording: Under a post-market monitoring plan we collect and analyse performance data and deployer feedback for each
        system.
      cues: [post-market monitoring, monitoring plan, monitor production, drift, after deployment]
  onlyIf: you provide a high-risk AI system
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  mandatory:
    - Post-market monitoring plan
  evidence:
    - Monitoring plan
    - Monitoring reports
  fix: Write a plan naming data sources, metrics, review intervals and triggers for action.
  questions:
    - Must we keep watching a system after launch?
    - What goes into the monitoring plan?
    - Is there an official template for it?
    - Do we need performance data from customers?
  related: ['iso-42001:A.6.2.6', 'nist-ai-rmf:MANAGE 4.1']

- id: Art. 73
  title: Reporting serious incidents
  theme: monitoring
  requirement: Providers of high-risk systems must report a serious incident to the market surveillance authority where
    it happened as soon as a causal link is established or reasonably likely, and within 15 days of becoming aware. The
    limit is 10 days for a death, and two days for a widespread infringement or serious, irreversible disruption of critical
    infrastructure.
  points:
    - ref: Art. 73(5)
      text: An incomplete first report may be followed by a full one.
    - ref: Art. 73(4)
      text: Report a death immediately once a causal link is even suspected, and within 10 days of becoming aware.
    - ref: Art. 73(2)
      text: The reporting period starts when the provider or, where applicable, the deployer learns of the incident.
    - ref: Art. 73(6)
      text: Investigate, assess the risk and correct without delay, but tell the authority before altering the system
        in a way that could affect analysis of the cause.
    - ref: Art. 73(8)
      text: The authority must act within seven days of the report.
    - ref: Art. 73(9)
      text: Providers of Annex III systems under equivalent EU reporting rules report only fundamental rights incidents here.
    - ref: Art. 73(10)
      text: For medical devices, only fundamental rights incidents are reported, to the authority that the Member State chose.
    - ref: Art. 75(1a)
      text: Providers supervised by the AI Office report to it instead.
  elements:
    - label: Reporting on time
      wording: Serious AI incidents are reported to the market surveillance authority within 15 days, 10 days for a death,
        or two days if widespread or disrupting critical infrastructure.
      limit: within 15 days
      cues: [serious incident, 15 days, market surveillance, report authority]
    - label: Investigation
      wording: Each serious incident is investigated and corrective action is taken.
      cues: [investigate, root cause, corrective action]
  onlyIf: you provide a high-risk AI system
  criticality: critical
  documents: [incident-response-plan, ai-policy]
  evidence:
    - Incident register
    - Reports to authorities
  fix: Add the serious incident definition and the three deadlines to the incident plan.
  questions:
    - How quickly must a serious AI incident be reported?
    - Our system contributed to a death. What is the deadline?
    - Who do we notify about a harmful malfunction?
    - Can we send a partial report first?
  related: ['iso-42001:A.8.4', 'nist-ai-rmf:MANAGE 4.3', 'nis2:Art. 23']
