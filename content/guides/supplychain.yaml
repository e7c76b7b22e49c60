- id: supplier-due-diligence
  title: Supplier due diligence
  managers: [supplychain, legal]
  lead:
    text: Check each supplier in proportion to the harm it could do, before you sign and for as long as you rely on it.
    cites: ["iso-27001:A.5.19", "nist-csf:GV.SC-06", "nist-csf:GV.SC-07"]
  steps:
    - text: List your suppliers, and rank them by criticality.
      cites: ["nist-csf:GV.SC-04"]
    - text: Set selection criteria, and record how each candidate meets them.
      cites: ["iso-9001:8.4.1"]
    - text: Examine a supplier's security, and that of its own supply chain, before you commit.
      cites: ["nist-csf:GV.SC-06", "iso-27001:A.5.21"]
    - text: Where it will process personal data for you, obtain sufficient guarantees and a written contract.
      cites: ["gdpr:Art. 28"]
    - text: Take social and environmental criteria into account.
      cites: ["esg:G1-2"]
    - text: Write your requirements into the contract, and reassess the supplier regularly and when its service changes.
      cites: ["iso-27001:A.5.20", "iso-27001:A.5.22"]
  practice:
    - Three risk tiers are enough for most companies.
    - Read the scope, dates and exceptions of a certificate or SOC 2 report, and check finances, ownership and sanctions too.
  questions:
    - How do we run supplier due diligence?
    - How do I vet a new vendor?
    - How do we set up third-party risk management?
    - What should a vendor risk assessment cover?

- id: supplier-contract
  title: Security clauses in a supplier contract
  managers: [supplychain, legal]
  lead:
    text: Put every security duty that you rely on into the contract, scaled to the supplier's access and criticality.
    cites: ["iso-27001:A.5.20", "nist-csf:GV.SC-05"]
  steps:
    - text: State which information the supplier may access, the controls it must apply and its duty of confidentiality.
      cites: ["iso-27001:A.5.20", "iso-27001:A.6.6"]
    - text: Require it to report incidents and to help you handle them.
      cites: ["iso-27001:A.5.20", "nist-csf:GV.SC-08"]
    - text: Make it pass your requirements on to its subcontractors.
      cites: ["iso-27001:A.5.21"]
    - text: Reserve the right to audit and to receive evidence of compliance.
      cites: ["iso-27001:A.5.20"]
    - text: Provide for the return or deletion of data when the contract ends.
      cites: ["nist-csf:GV.SC-10", "gdpr:Art. 28"]
    - text: Add the GDPR processor terms for personal data, and the DORA terms if you are a financial entity buying ICT services.
      cites: ["gdpr:Art. 28", "dora:Art. 30"]
  practice:
    - Set the incident notice period in hours, short enough for you to meet your own deadlines.
    - Check that the liability cap does not empty these promises.
  questions:
    - What security clauses belong in a supplier contract?
    - What should a vendor security addendum contain?
    - Which terms should we negotiate with an IT vendor?
    - How do we review an outsourcing contract for security?

- id: supplier-monitoring
  title: Monitoring supplier performance
  managers: [supplychain, quality]
  lead:
    text: Measure each supplier against what the contract promises, review the results regularly and act when it falls short.
    cites: ["iso-9001:8.4.1", "iso-27001:A.5.22"]
  steps:
    - text: Decide how closely to watch each supplier from its criticality.
      cites: ["nist-csf:GV.SC-04", "iso-9001:8.4.2"]
    - text: Agree targets in the contract, and name the person who manages the relationship.
      cites: ["iso-20000-1:8.3.4"]
    - text: Verify that deliveries meet your requirements, and analyse the results.
      cites: ["iso-9001:8.4.2", "iso-9001:9.1.3"]
    - text: Review service reports, audit results, incidents and changes to the service.
      cites: ["iso-27001:A.5.22"]
    - text: Have the causes of failures corrected, and check that the fix worked.
      cites: ["iso-9001:10.2"]
    - text: Re-evaluate suppliers, and take the results to management review.
      cites: ["iso-9001:8.4.1", "iso-9001:9.3.2"]
  practice:
    - A short scorecard of quality, delivery, incidents and responsiveness is enough; review critical suppliers quarterly.
  questions:
    - How do we monitor supplier performance?
    - How do we build a supplier scorecard?
    - Which KPIs should we track for vendors?
    - What do we do about an underperforming supplier?

- id: supplier-exit
  title: Planning the exit of a critical supplier
  managers: [supplychain, itservice]
  lead:
    text: Plan the exit while the relationship is healthy, so that you can move the service and your data without disruption. DORA requires this of financial entities for ICT services that support critical or important functions.
    cites: ["nist-csf:GV.SC-10", "dora:Art. 28"]
  steps:
    - text: Work out which activities depend on the supplier, and how long they can stop.
      cites: ["iso-22301:8.2.2"]
    - text: Assess how hard the supplier would be to replace.
      cites: ["dora:Art. 29"]
    - text: Secure termination rights, a transition period and the return of your data in the contract.
      cites: ["dora:Art. 30"]
    - text: Identify an alternative provider or an in-house option, and write the transition plan.
      cites: ["dora:Art. 28"]
    - text: Test the plan, and review it periodically.
      cites: ["dora:Art. 28"]
    - text: On exit, remove the supplier's access and have personal data returned or deleted.
      cites: ["iso-27001:A.5.18", "gdpr:Art. 28"]
  practice:
    - Cover both an orderly exit and a sudden failure, and try a real data export.
  questions:
    - How do we plan for the exit of a critical supplier?
    - What belongs in a vendor exit plan?
    - How do we avoid vendor lock-in?
    - What if a key supplier fails?

- id: dora-readiness
  title: Preparing for DORA
  managers: [supplychain, compliance, legal]
  lead:
    text: A financial entity needs an ICT risk framework for which its management body answers, backed by incident reporting, resilience testing and control of ICT providers.
    cites: ["dora:Art. 5", "dora:Art. 6", "dora:Art. 28"]
  steps:
    - text: Confirm that you are covered, and whether the simplified framework applies.
      cites: ["dora:Art. 2", "dora:Art. 16"]
    - text: Have the management body approve and oversee the ICT risk management framework.
      cites: ["dora:Art. 5", "dora:Art. 6"]
    - text: Map your business functions to the ICT assets and providers that support them.
      cites: ["dora:Art. 8"]
    - text: Maintain and test continuity, backup and recovery arrangements.
      cites: ["dora:Art. 11", "dora:Art. 12"]
    - text: Classify ICT incidents, and report the major ones to your authority.
      cites: ["dora:Art. 18", "dora:Art. 19"]
    - text: Run a testing programme, with threat-led penetration tests if your authority designates you.
      cites: ["dora:Art. 24", "dora:Art. 26"]
    - text: Keep the register of ICT contracts, and add the mandatory terms to each.
      cites: ["dora:Art. 28", "dora:Art. 30"]
  practice:
    - Start with contracts, because renegotiating them takes longest.
  questions:
    - How do we prepare for DORA?
    - How do we become DORA compliant?
    - What belongs on a DORA readiness checklist?
    - What are the main DORA requirements?
