title: Enterprise
description: Twelve AI managers for your whole organisation, with a person in the loop wherever the risk is high.
sections:
  - id: deployment
    title: Deploy it your way
    text: Hosting and implementation are services of the operator, and the times are estimates. Single sign-on serves one organisation on each installation.
    items:
      - { title: Hosted, text: "The operator runs it for you. Your organisation has its own encryption key, and the database itself keeps its rows apart from everyone else's." }
      - { title: On your premises, text: "Run it on your own servers with no API key, or with a language model of your own, so that no text leaves your network." }
      - { title: Custom implementation, text: "Your own frameworks, single sign-on and review rules, set up in 5 to 12 weeks. The aim is to save 40 to 60% of the time spent on look-ups and first reviews; a pilot shows what it saves you." }
  - id: managers
    title: Twelve AI managers
    text: Each has its own field, instructions and preferred sources.
  - id: prices
    title: Volume pricing
    text: An instance is one configured embed or department. Every price includes unlimited questions and all twelve managers. 24/7 support is a service to agree with the operator, not a part of the software.
  - id: trust
    title: Dual Trust
    text: Technology masks personal data and checks each answer; people decide the risky ones. Both leave a record that an auditor can verify.
