- id: digital-transformation
  title: Building a digital transformation strategy
  managers: [general, compliance, project]
  lead:
    text: Start from the business results you want, turn them into measurable objectives, and deliver them as planned changes with security and privacy built in.
    cites: ["iso-9001:6.2", "iso-9001:6.3", "iso-27001:A.5.8"]
  steps:
    - text: Establish what is changing in your market, and what customers and regulators expect.
      cites: ["iso-9001:4.1", "iso-9001:4.2"]
    - text: Map today's processes, systems and data as your baseline.
      cites: ["iso-9001:4.4", "iso-27001:A.5.9"]
    - text: Set measurable objectives, each with an owner, resources and a date.
      cites: ["iso-9001:6.2"]
    - text: Agree how much risk you will take, and weigh opportunities alongside it.
      cites: ["nist-csf:GV.RM-02", "nist-csf:GV.RM-07"]
    - text: Set security and privacy requirements before you choose cloud services or design systems.
      cites: ["iso-27001:A.5.23", "iso-27001:A.5.8", "gdpr:Art. 25"]
    - text: Plan each change together with the skills that people will need.
      cites: ["iso-9001:6.3", "iso-9001:7.2"]
    - text: Review the results with top management, and redirect resources accordingly.
      cites: ["iso-9001:9.3"]
  practice:
    - Rank initiatives by value and effort, pilot a few, and fund the next stage only on measured results.
    - Simplify a process before you automate it.
  questions:
    - How do we build a digital transformation strategy?
    - What does a digital transformation roadmap look like?
    - How do we digitalise our business safely?
    - Where do we start with digital transformation?

- id: board-oversight
  title: The board's part in compliance and cyber risk
  managers: [general]
  lead:
    text: "The board answers for cyber risk: it sets the appetite, funds the response and checks the results. Under NIS2, management bodies must approve and oversee the measures, and can be held liable."
    cites: ["nist-csf:GV.RR-01", "nist-csf:GV.RM-02", "nis2:Art. 20"]
  steps:
    - text: Know which legal, regulatory and contractual duties bind the company.
      cites: ["nist-csf:GV.OC-03"]
    - text: Set the risk appetite, and treat cyber risk as part of enterprise risk.
      cites: ["nist-csf:GV.RM-02", "nist-csf:GV.RM-03"]
    - text: Assign clear responsibility, with resources to match.
      cites: ["nist-csf:GV.RR-02", "nist-csf:GV.RR-03"]
    - text: Take training yourselves, which NIS2 and DORA both require of the management bodies they cover.
      cites: ["nis2:Art. 20", "dora:Art. 5"]
    - text: Review performance regularly, and adjust the strategy.
      cites: ["nist-csf:GV.OV-03", "nist-csf:GV.OV-01"]
    - text: Obtain independent assurance, and follow deficiencies until they are corrected.
      cites: ["iso-27001:A.5.35", "soc-2:CC4.2"]
  practice:
    - "Ask for one page each quarter: top risks, incidents, overdue actions and decisions needed."
    - Minute the questions that directors ask, because that is the evidence of oversight.
  questions:
    - What must the board do about compliance and cyber risk?
    - What should we report to the board on security?
    - How should directors oversee compliance?
    - What does good cyber governance look like?

- id: first-certification
  title: Choosing your first certification
  managers: [general, compliance]
  lead:
    text: "Choose the one that your customers and regulators ask for: ISO 27001 if their concern is information security, ISO 9001 if it is consistent quality."
    cites: ["iso-27001:4.2", "iso-27001:4.4", "iso-9001:4.4"]
  steps:
    - text: List what customers, contracts and laws require of you.
      cites: ["iso-27001:4.2", "iso-27001:A.5.31"]
    - text: If customers entrust you with their data, start with an information security management system under ISO 27001.
      cites: ["iso-27001:4.4"]
    - text: If they want evidence of the controls at their vendors, consider a SOC 2 report.
      cites: ["soc-2:CC9.2", "soc-2:CC4.1"]
    - text: If they judge you on products and services that meet their requirements, start with ISO 9001.
      cites: ["iso-9001:5.1.2", "iso-9001:4.4"]
    - text: If your main exposure is environmental impact, worker safety or AI, look at ISO 14001, ISO 45001 or ISO 42001 respectively.
      cites: ["iso-14001:4.4", "iso-45001:4.4", "iso-42001:4.4"]
    - text: Draw the first scope around the services that those customers buy.
      cites: ["iso-27001:4.3"]
  practice:
    - North American software buyers tend to ask for SOC 2, and buyers elsewhere for ISO 27001.
    - Legal duties such as the GDPR come first, and no certificate replaces them.
  questions:
    - Which certification should we get first?
    - Which compliance framework is right for us?
    - Which standard should a startup begin with?
    - How do we choose between ISO standards?

- id: risk-assessment
  title: Running a risk assessment
  managers: [general, compliance, cybersecurity, project]
  lead:
    text: Agree the criteria first, then identify what could go wrong, rate its likelihood and consequences, and have an owner decide what to do about each risk.
    cites: ["iso-27001:6.1.2", "iso-27001:6.1.3"]
  steps:
    - text: Write down the rating criteria and the level of risk that you will accept.
      cites: ["iso-27001:6.1.2", "nist-csf:GV.RM-02"]
    - text: List the assets in scope, with their threats and vulnerabilities.
      cites: ["iso-27001:A.5.9", "nist-csf:ID.RA-03", "nist-csf:ID.RA-01"]
    - text: Give each risk an owner, estimate its likelihood and consequences, and rank it against the criteria.
      cites: ["iso-27001:6.1.2"]
    - text: Choose a treatment for each risk, and the controls that it needs.
      cites: ["iso-27001:6.1.3"]
    - text: Have owners approve the treatment plan and accept the risk that remains.
      cites: ["iso-27001:6.1.3"]
    - text: Repeat the assessment at planned intervals and on significant change, and keep the results.
      cites: ["iso-27001:8.2"]
  practice:
    - Write each risk as cause, event and consequence, and rate it with the people who do the work.
  questions:
    - How do we run a risk assessment?
    - How do we build a risk register?
    - What are the steps of risk management?
    - How do we score and prioritise risks?

- id: business-impact-analysis
  title: Running a business impact analysis
  managers: [general, itservice]
  lead:
    text: Work out how the harm from stopping each activity grows over time, and use that to decide what must resume first, how soon and with which resources.
    cites: ["iso-22301:8.2.2"]
  steps:
    - text: Define the types of impact and the criteria for rating them.
      cites: ["iso-22301:8.2.2"]
    - text: List the activities behind your products and services, and assess the impact of their disruption over time.
      cites: ["iso-22301:8.2.2"]
    - text: Find when the impact becomes unacceptable, and set a recovery time objective within that limit.
      cites: ["iso-22301:8.2.2"]
    - text: Identify the resources, suppliers and other dependencies of each prioritised activity.
      cites: ["iso-22301:8.2.2"]
    - text: Assess the risks of disruption, and select strategies that meet the recovery times.
      cites: ["iso-22301:8.2.3", "iso-22301:8.3.3"]
    - text: Review the analysis at planned intervals and after significant change.
      cites: ["iso-22301:8.2.1"]
  practice:
    - Have leadership rank the results together, because every department rates itself critical.
  questions:
    - How do we run a business impact analysis?
    - How do we start business continuity planning?
    - How do we decide which activities to recover first?
    - What are the steps of a BIA?

- id: nis2-readiness
  title: Preparing for NIS2
  managers: [general, cybersecurity, compliance]
  lead:
    text: If NIS2 covers you, management must approve and oversee a set of cybersecurity measures, and you must report significant incidents on short deadlines.
    cites: ["nis2:Art. 20", "nis2:Art. 21", "nis2:Art. 23"]
  steps:
    - text: Check your sector and size, and whether you are an essential or an important entity.
      cites: ["nis2:Art. 2", "nis2:Art. 3"]
    - text: Find which Member State has jurisdiction, and give its authority your registration details.
      cites: ["nis2:Art. 26", "nis2:Art. 3"]
    - text: Have the management body approve the measures and take training.
      cites: ["nis2:Art. 20"]
    - text: Close gaps in the minimum measures, including incident handling, continuity and multi-factor authentication.
      cites: ["nis2:Art. 21"]
    - text: Assess the security of your direct suppliers.
      cites: ["nis2:Art. 21(2)(d)"]
    - text: Be ready to send an early warning within 24 hours, a notification within 72 hours and a final report within one month of that notification.
      cites: ["nis2:Art. 23"]
  practice:
    - Work from your national law, because registration and reporting channels differ by country.
  questions:
    - How do we prepare for NIS2?
    - How do we become NIS2 compliant?
    - What belongs on a NIS2 readiness checklist?
    - Where do we start with NIS2?
