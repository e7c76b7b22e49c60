- id: project-governance
  title: Setting up project governance
  managers: [project, general]
  lead:
    text: Make clear who decides, what the project must achieve and at which points it is reviewed before it goes on.
    cites: ["iso-9001:5.3", "iso-9001:6.2", "iso-9001:8.3.2"]
  steps:
    - text: Assign responsibility and authority for the project, and make them known.
      cites: ["iso-9001:5.3"]
    - text: Set measurable objectives, with resources and dates.
      cites: ["iso-9001:6.2"]
    - text: Divide the work into stages, each with a review.
      cites: ["iso-9001:8.3.2", "iso-9001:8.3.4"]
    - text: Assess risks, including security risks, at the start and throughout.
      cites: ["iso-9001:6.1", "iso-27001:A.5.8"]
    - text: Review and authorise changes, and record the decisions.
      cites: ["iso-9001:8.3.6"]
    - text: Validate the result against its intended use, and keep the lessons learned.
      cites: ["iso-9001:8.3.4", "iso-9001:7.1.6"]
  practice:
    - Have one accountable sponsor, and a small steering group that can stop the project.
    - Agree the tolerances for cost, time and scope beyond which the project manager must escalate.
  questions:
    - How do we set up project governance?
    - What should a steering committee do?
    - How do we set up stage gates?
    - What belongs in a project governance framework?

- id: iso-implementation-project
  title: Planning an ISO implementation project
  managers: [project]
  lead:
    text: "Plan in the order that the work depends on: scope and leadership, then risks, then controls, and last a period of operation with an audit and a review."
    cites: ["iso-27001:4.3", "iso-27001:6.1", "iso-27001:9.2"]
  steps:
    - text: Secure top management's commitment, the resources and named owners.
      cites: ["iso-27001:5.1", "iso-27001:7.1", "iso-27001:5.3"]
    - text: Fix the scope, and the requirements of interested parties.
      cites: ["iso-27001:4.3", "iso-27001:4.2"]
    - text: Assess the risks, and turn the treatment into a plan with objectives, owners and dates.
      cites: ["iso-27001:6.1.2", "iso-27001:6.1.3", "iso-27001:6.2"]
    - text: Write the documents that you need, and train the people who will use them.
      cites: ["iso-27001:7.5.1", "iso-27001:7.2"]
    - text: Operate the processes, and measure the results.
      cites: ["iso-27001:8.1", "iso-27001:9.1"]
    - text: Leave time for the internal audit, management review and corrective action.
      cites: ["iso-27001:9.2", "iso-27001:9.3", "iso-27001:10.2"]
  practice:
    - Run a gap analysis before you promise a date; six to twelve months is common for a small or medium company.
    - Budget for staff time, remediation and the certification body's fees.
  questions:
    - How do we plan an ISO implementation project?
    - How long does it take to implement an ISO standard?
    - What are the milestones of a certification project?
    - What resources does an ISO project need?

- id: security-and-privacy-by-design
  title: Building security and privacy into a project
  managers: [project, cybersecurity]
  lead:
    text: Treat security and privacy as requirements from the start, and check them at each stage through to launch.
    cites: ["iso-27001:A.5.8", "gdpr:Art. 25"]
  steps:
    - text: At the outset, classify the information involved and assess the risks.
      cites: ["iso-27001:A.5.12", "iso-27001:A.5.8"]
    - text: If the processing is likely to be high risk, complete a data protection impact assessment before it starts.
      cites: ["gdpr:Art. 35"]
    - text: Specify and approve the security requirements before you build or buy.
      cites: ["iso-27001:A.8.26"]
    - text: Design for the least personal data, with protective defaults.
      cites: ["gdpr:Art. 25"]
    - text: Follow secure design and coding rules, and protect test data.
      cites: ["iso-27001:A.8.27", "iso-27001:A.8.28", "iso-27001:A.8.33"]
    - text: Put supplier and processor terms in place before you share data.
      cites: ["iso-27001:A.5.20", "gdpr:Art. 28"]
    - text: Pass security testing before acceptance.
      cites: ["iso-27001:A.8.29"]
  practice:
    - Add a few screening questions to the project intake form, so that only risky projects need a full review.
  questions:
    - How do we build security and privacy into a project?
    - How do we apply privacy by design in practice?
    - Which security checks does a new product need before launch?
    - When should a project involve the security and privacy teams?

- id: gap-analysis
  title: Running a gap analysis
  managers: [project, compliance, auditor]
  lead:
    text: Compare each requirement with evidence of what you really do, then turn the gaps into a plan ranked by risk.
    cites: ["iso-27001:A.5.36", "iso-27001:6.1.3"]
  steps:
    - text: Fix the scope, and list the requirements that apply.
      cites: ["iso-27001:4.3", "iso-27001:A.5.31"]
    - text: Collect the existing policies, procedures and records.
      cites: ["iso-27001:7.5.1"]
    - text: Check for each requirement whether it is both provided for and followed in practice.
      cites: ["iso-27001:9.2.1", "iso-27001:A.5.36"]
    - text: For ISO 27001, compare your controls with Annex A, so that nothing necessary is missed.
      cites: ["iso-27001:6.1.3"]
    - text: Rank the gaps by risk, and plan each action with an owner, resources and a date.
      cites: ["iso-27001:6.1.2", "iso-27001:6.2"]
    - text: Check that each fix has worked.
      cites: ["iso-27001:10.2"]
  practice:
    - Rate each requirement as met, partly met or not met, and count it as met only when you have seen the evidence.
    - A gap analysis replaces neither the risk assessment nor the internal audit.
  questions:
    - How do we run a gap analysis?
    - Are we compliant?
    - How do we find out how far we are from compliance?
    - What should a gap assessment report contain?
    - How do we prioritise compliance gaps?
