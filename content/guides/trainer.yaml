- id: annual-training-plan
  title: Building an annual training plan
  managers: [trainer, hr]
  lead:
    text: Work out what each role must know, train to close the gaps, and keep evidence that it worked.
    cites: ["iso-27001:7.2", "iso-27001:A.6.3"]
  steps:
    - text: List the legal and contractual duties that call for training.
      cites: ["iso-27001:A.5.31", "iso-27001:A.6.3"]
    - text: Define the competence that each role needs, and compare it with what people have.
      cites: ["iso-27001:7.2"]
    - text: Give everyone awareness training on joining, with regular updates.
      cites: ["iso-27001:A.6.3", "iso-27001:7.3"]
    - text: Add deeper training for specialist roles.
      cites: ["nist-csf:PR.AT-02"]
    - text: Include the management body, whose training is mandatory where NIS2 or DORA applies.
      cites: ["nis2:Art. 20", "dora:Art. 5"]
    - text: Evaluate the results, and keep the records.
      cites: ["iso-27001:7.2"]
  practice:
    - Keep the plan as one table of audience, topic, format, date, owner and measure.
    - Spread short sessions across the year, and choose topics from last year's incidents and findings.
  questions:
    - How do we build an annual compliance training plan?
    - How do we run a training needs analysis?
    - Which compliance training do our employees need?
    - How do we build a training matrix?

- id: security-awareness
  title: What security awareness training covers
  managers: [trainer, cybersecurity]
  lead:
    text: Teach everyone the security policy, the threats that they will meet in their own work and how to report a problem quickly.
    cites: ["iso-27001:7.3", "iso-27001:A.6.3", "iso-27001:A.6.8"]
  steps:
    - text: Show how to recognise phishing and social engineering.
      cites: ["pci-dss:12.6", "nist-csf:PR.AT-01"]
    - text: Explain how to protect passwords and other credentials.
      cites: ["iso-27001:A.5.17"]
    - text: Cover how to classify, handle and share information.
      cites: ["iso-27001:A.5.12", "iso-27001:A.5.10", "iso-27001:A.5.14"]
    - text: Cover devices, remote work and clear desks and screens.
      cites: ["iso-27001:A.8.1", "iso-27001:A.6.7", "iso-27001:A.7.7"]
    - text: Make sure that everyone knows what to report, and where.
      cites: ["iso-27001:A.6.8"]
    - text: Explain the consequences of breaking the rules.
      cites: ["iso-27001:7.3", "iso-27001:A.6.4"]
  practice:
    - Use examples from your own business, such as a request to change a supplier's bank details or pasting data into an AI tool.
    - Thank people who report their own mistakes.
  questions:
    - What should security awareness training cover?
    - How do we build a security awareness programme?
    - Which cybersecurity topics should all staff learn?
    - How do we build a security culture?

- id: training-effectiveness
  title: Measuring whether training works
  managers: [trainer, quality]
  lead:
    text: Check whether people can now do what the role requires; attendance alone does not show that training was effective.
    cites: ["iso-27001:7.2", "iso-9001:7.2"]
  steps:
    - text: Define the competence that the training should produce.
      cites: ["iso-9001:7.2"]
    - text: Decide beforehand what you will measure, how and when.
      cites: ["iso-27001:9.1"]
    - text: Evaluate each person's competence afterwards, and keep the evidence.
      cites: ["iso-27001:7.2"]
    - text: Check whether the rules are followed in daily work.
      cites: ["iso-27001:A.5.36"]
    - text: Use lessons from incidents to improve the training.
      cites: ["iso-27001:A.5.27"]
    - text: Take the trends to management review.
      cites: ["iso-27001:9.3.2"]
  practice:
    - Take a baseline, then measure knowledge straight afterwards and behaviour a few months later.
    - In phishing simulations, how many people report and how fast says more than the click rate.
  questions:
    - How do we measure whether training works?
    - Which KPIs show training effectiveness?
    - How do we prove to an auditor that training was effective?
    - How do we evaluate an awareness programme?

- id: ai-literacy
  title: Setting up AI literacy training
  managers: [trainer, hr]
  lead:
    text: Fit the training to what people already know, the AI systems that they use and who is affected; the EU AI Act expects providers and deployers to take measures on AI literacy.
    cites: ["eu-ai-act:Art. 4"]
  steps:
    - text: Identify the staff and others who operate or use AI on your behalf.
      cites: ["eu-ai-act:Art. 4"]
    - text: Define the competence that each role needs.
      cites: ["iso-42001:7.2", "iso-42001:A.4.6"]
    - text: Teach everyone the AI policy, and the intended use of each system.
      cites: ["iso-42001:7.3", "iso-42001:A.9.4"]
    - text: Explain the prohibited practices, and how to raise a concern.
      cites: ["eu-ai-act:Art. 5", "iso-42001:A.3.3"]
    - text: Train those who oversee high-risk systems to know their limits, resist over-reliance and intervene.
      cites: ["eu-ai-act:Art. 14", "eu-ai-act:Art. 26"]
    - text: Evaluate the training, and keep evidence of competence.
      cites: ["iso-42001:7.2"]
  practice:
    - "Practise on real tasks: spotting invented facts, checking for bias and keeping confidential data out of prompts."
  questions:
    - How do we set up AI literacy training?
    - What should AI training for employees cover?
    - How do we teach staff to use AI responsibly?
    - How do we build an AI literacy programme?
