- id: applicable-privacy-laws
  title: Finding which privacy laws apply
  managers: [legal, compliance]
  lead:
    text: It depends on where you are established, whose data you handle and your sector; several laws reach companies abroad, so more than one may apply.
    cites: ["gdpr:Art. 3", "pipl:Art. 3", "hipaa:160.102"]
  steps:
    - text: The GDPR applies if you are established in the EU, or offer goods or services to people there, or monitor their behaviour.
      cites: ["gdpr:Art. 3"]
    - text: The CCPA applies to for-profit businesses that do business in California and meet a threshold for revenue, volume of data or income from selling or sharing it.
      cites: ["ccpa:1798.140"]
    - text: HIPAA applies to US health plans, clearinghouses, providers that make standard electronic transactions, and their business associates.
      cites: ["hipaa:160.102", "hipaa:160.103"]
    - text: The PIPL applies to handling in China, and to handling abroad that serves or analyses people in China.
      cites: ["pipl:Art. 3"]
    - text: The UAE PDPL covers businesses in the UAE and those abroad that process data of people there, apart from exclusions such as free zones with their own law.
      cites: ["uae-pdpl:Art. 2"]
    - text: Record the laws that apply to you, and keep the list current.
      cites: ["iso-27001:A.5.31", "iso-27001:A.5.34"]
  practice:
    - "This list is not complete: check the UK, other US states and every other place where you have customers or staff."
  questions:
    - Which privacy laws apply to our company?
    - Which data protection laws must a global business follow?
    - How do we work out which privacy regulations cover us?
    - Do foreign privacy laws apply to us?

- id: international-transfers
  title: Transferring personal data abroad
  managers: [legal]
  lead:
    text: Under the GDPR, each transfer outside the EEA needs an adequacy decision, an appropriate safeguard such as standard contractual clauses or, exceptionally, a derogation.
    cites: ["gdpr:Art. 45", "gdpr:Art. 46", "gdpr:Art. 49"]
  steps:
    - text: List the recipients and countries involved, including onward transfers.
      cites: ["gdpr:Art. 30", "gdpr:Art. 44"]
    - text: Check first whether an adequacy decision covers the recipient.
      cites: ["gdpr:Art. 45"]
    - text: If none does, use standard contractual clauses or, within a group, approved binding corporate rules.
      cites: ["gdpr:Art. 46", "gdpr:Art. 47"]
    - text: Check in a transfer impact assessment that the safeguard works in the destination country.
      cites: ["gdpr:Art. 46"]
    - text: Keep derogations, such as explicit consent, for exceptional cases.
      cites: ["gdpr:Art. 49"]
    - text: Tell people about the transfer and its safeguard in your privacy notice.
      cites: ["gdpr:Art. 13"]
    - text: For data leaving China or the UAE, meet those countries' own export conditions.
      cites: ["pipl:Art. 38", "uae-pdpl:Art. 22", "uae-pdpl:Art. 23"]
  practice:
    - Treat remote access by a supplier's support team abroad as a transfer.
  questions:
    - How do we transfer personal data abroad lawfully?
    - How do we manage cross-border data transfers?
    - Which transfer mechanism should we use?
    - What do we need before using a cloud provider overseas?

- id: data-subject-request
  title: Handling a data subject request
  managers: [legal, hr]
  lead:
    text: Act without undue delay and at the latest within one month, normally free of charge; if you refuse, say why and how the person can complain.
    cites: ["gdpr:Art. 12"]
  steps:
    - text: Note the date of receipt, and ask for proof of identity only if you have reasonable doubts.
      cites: ["gdpr:Art. 12"]
    - text: Work out which right is being used, such as access, erasure or objection.
      cites: ["gdpr:Art. 15", "gdpr:Art. 17", "gdpr:Art. 21"]
    - text: Find the data, with your processors' help.
      cites: ["gdpr:Art. 28", "gdpr:Art. 15"]
    - text: If complexity or volume requires it, extend by up to two further months, and say so within the first month.
      cites: ["gdpr:Art. 12"]
    - text: Apply any exceptions, and protect other people's rights in the copy that you provide.
      cites: ["gdpr:Art. 15", "gdpr:Art. 17"]
    - text: Reply in plain language, and pass corrections and erasures on to those who received the data.
      cites: ["gdpr:Art. 12", "gdpr:Art. 19"]
  practice:
    - Teach front-line staff to recognise a request, and log each one with its searches and decisions.
  questions:
    - How do we handle a data subject request from start to finish?
    - How do we set up a DSAR process?
    - What are the steps for answering a privacy request?
    - What should a data subject rights procedure contain?

- id: ai-act-readiness
  title: Preparing for the EU AI Act
  managers: [legal, compliance]
  lead:
    text: List your AI systems, then settle your role and the risk class for each, because those two things decide your duties.
    cites: ["eu-ai-act:Art. 3", "eu-ai-act:Art. 6", "eu-ai-act:Art. 2"]
  steps:
    - text: Stop any prohibited practice, such as social scoring or emotion recognition at work.
      cites: ["eu-ai-act:Art. 5"]
    - text: Check each system against the high-risk rules, and note when its duties start.
      cites: ["eu-ai-act:Art. 6", "eu-ai-act:Annex III", "eu-ai-act:Art. 113"]
    - text: As provider of a high-risk system, set up risk management, technical documentation and conformity assessment.
      cites: ["eu-ai-act:Art. 9", "eu-ai-act:Art. 11", "eu-ai-act:Art. 43"]
    - text: As its deployer, follow the instructions, assign human oversight and check whether you owe a fundamental rights impact assessment.
      cites: ["eu-ai-act:Art. 26", "eu-ai-act:Art. 27"]
    - text: Meet the transparency duties for chatbots, synthetic content and deepfakes.
      cites: ["eu-ai-act:Art. 50"]
    - text: If you provide a general-purpose model, prepare its documentation, copyright policy and training content summary.
      cites: ["eu-ai-act:Art. 53"]
    - text: Take measures to support the AI literacy of staff who work with AI.
      cites: ["eu-ai-act:Art. 4"]
  practice:
    - Include AI features inside software that you already buy, which inventories often miss.
  questions:
    - How do we prepare for the EU AI Act?
    - How do we comply with the AI Act?
    - What belongs on an AI Act compliance checklist?
    - Where do we start with AI regulation in Europe?

- id: ai-act-risk-levels
  title: The risk levels of the EU AI Act
  managers: [legal]
  lead:
    text: The Act bans some practices, puts heavy duties on high-risk systems, requires transparency from certain others, and leaves the rest largely to voluntary codes.
    cites: ["eu-ai-act:Art. 5", "eu-ai-act:Art. 6", "eu-ai-act:Art. 50"]
  steps:
    - text: Check first that the use is not among the prohibited practices.
      cites: ["eu-ai-act:Art. 5"]
    - text: Check whether the system is high-risk, as part of a regulated product or through a listed use.
      cites: ["eu-ai-act:Art. 6", "eu-ai-act:Annex III"]
    - text: Check whether it talks to people or generates content, which brings transparency duties.
      cites: ["eu-ai-act:Art. 50"]
    - text: Whatever the level, support your staff's AI literacy; for a system that is not high-risk, consider a voluntary code of conduct.
      cites: ["eu-ai-act:Art. 4", "eu-ai-act:Art. 95"]
    - text: Treat general-purpose models separately, as they have rules of their own.
      cites: ["eu-ai-act:Art. 51", "eu-ai-act:Art. 53"]
  practice:
    - The four levels are commonly called unacceptable, high, limited and minimal risk.
  questions:
    - What are the risk categories in the EU AI Act?
    - What are the four risk levels of the AI Act?
    - What are the AI Act's risk tiers?
    - What do limited risk and minimal risk mean?

- id: data-subject-rights
  title: The rights of individuals under the GDPR
  managers: [legal]
  lead:
    text: People have the rights to be informed, to access, rectification, erasure, restriction and portability, to object, and not to be subject to certain automated decisions.
    cites: ["gdpr:Art. 12", "gdpr:Art. 15", "gdpr:Art. 22"]
  steps:
    - text: Tell people how their data is used, and give them a copy on request.
      cites: ["gdpr:Art. 13", "gdpr:Art. 14", "gdpr:Art. 15"]
    - text: Correct inaccurate data, and erase or restrict data where one of the listed grounds applies.
      cites: ["gdpr:Art. 16", "gdpr:Art. 17", "gdpr:Art. 18"]
    - text: Hand over, in a machine-readable format, the data that they provided and that you process automatically under consent or a contract.
      cites: ["gdpr:Art. 20"]
    - text: Consider each objection, and always stop direct marketing on one.
      cites: ["gdpr:Art. 21"]
    - text: Take no solely automated decision with legal or similarly significant effects, unless an exception applies.
      cites: ["gdpr:Art. 22"]
    - text: Answer requests without undue delay, and normally within one month.
      cites: ["gdpr:Art. 12"]
  questions:
    - What are the data subject rights?
    - What are the eight rights under the GDPR?
    - Which rights do individuals have under the GDPR?
    - List the rights of data subjects
