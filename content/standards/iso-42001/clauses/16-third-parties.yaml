- id: A.10.2
  title: Allocating responsibilities
  theme: third-parties
  requirement: >-
    Divide the responsibilities across an AI system's life between you, your partners, suppliers, customers and
    other third parties.
  points:
    - text: Where personal data is involved, Annex B suggests settling who is controller and who is processor.
  elements:
    - label: Responsibilities divided
      wording: Contracts set out which AI responsibilities lie with us, our suppliers, partners and customers.
      cues: [shared responsibility, allocation responsibilities, third party responsibilities, contractual responsibilities,
        value chain]
  criticality: medium
  documents: [supplier-policy]
  evidence:
    - Shared responsibility matrix
    - Contract terms
  fix: Record who supplies data, models, monitoring and user information for each system.
  questions:
    - Who is responsible when we build on another company's model?
    - Do we need a shared responsibility matrix for AI?
    - How do we split AI duties with a partner?
    - Can we pass all accountability to the vendor?
    - Which party monitors a jointly run system?
  keywords: [AI supply chain, integrator]
  related: ['eu-ai-act:Art. 25', 'nist-ai-rmf:GOVERN 6.1']

- id: A.10.3
  title: Suppliers
  theme: third-parties
  requirement: >-
    Set up a process to ensure that the services, products and materials you get from suppliers fit your approach
    to responsible AI.
  points:
    - text: >-
        This covers datasets, models, libraries and whole systems; Annex B suggests scaling checks to risk and
        requiring documentation and corrective action.
    - text: Suppliers need not be certified to ISO 42001, and their certificate does not cover your own use.
  elements:
    - label: AI suppliers assessed and monitored
      wording: AI suppliers are assessed against our responsible AI requirements before use and monitored afterwards.
      cues: [vendor assessment, supplier due diligence, third party AI, AI suppliers, AI vendors, supplier assessment]
  criticality: high
  documents: [supplier-policy, ai-policy]
  evidence:
    - AI supplier assessments
    - Contract clauses and reviews
  fix: Add training data, testing and change notice questions to supplier checks.
  questions:
    - How do we vet an AI vendor?
    - Must our model provider be certified?
    - What should we check before using a foundation model API?
    - Do open-source models count as supplied components?
    - What should AI supplier contracts require?
  keywords: [OpenAI, procurement, LLM provider]
  related: ['iso-27001:A.5.19', 'nist-ai-rmf:GOVERN 6.1', 'iso-9001:8.4.1']

- id: A.10.4
  title: Customers
  theme: third-parties
  requirement: Make sure your approach to responsible AI takes account of what customers expect and need.
  points:
    - text: >-
        Annex B suggests making clear which responsibilities are the customer's and telling them the limits within
        which the system is valid.
  elements:
    - label: Customer needs considered
      wording: We identify customers' expectations of our AI and tell them its limits and their own responsibilities.
      cues: [customer expectations, customer requirements, customer needs, customer responsibilities, terms use]
  onlyIf: you supply AI products or services to customers
  criticality: medium
  documents: [ai-policy, customer-procedure]
  evidence:
    - Customer requirements
    - Terms and usage guidance
  fix: Capture customers' AI requirements and state their duties in your terms.
  questions:
    - What do we owe customers who buy our AI product?
    - How do we capture clients' expectations about AI?
    - Should our terms say what the customer is responsible for?
    - How do we handle customers' AI questionnaires?
    - Must we warn buyers where the model is unreliable?
  keywords: [enterprise buyers, AI addendum]
  related: ['eu-ai-act:Art. 13', 'iso-9001:8.2.2']
