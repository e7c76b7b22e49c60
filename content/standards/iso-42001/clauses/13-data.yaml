- id: A.7.2
  title: Data for developing and enhancing AI
  theme: data
  requirement: Define, document and follow processes for managing the data used to develop AI systems.
  points:
    - text: Annex B points to privacy, security, transparency, representativeness, accuracy and integrity.
  elements:
    - label: Data management defined
      wording: >-
        Data used to develop AI is managed under a documented process covering privacy, security and representativeness.
      cues: [training data, data management, data governance, development data]
  onlyIf: you develop, train or fine-tune AI systems
  criticality: high
  documents: [ai-data-governance]
  evidence:
    - AI data management procedure
    - Approvals of data use
  fix: Write rules for approving, protecting and retiring training data.
  questions:
    - How should training data be governed?
    - Can we use personal data to train a model?
    - Do we need a data management process for machine learning?
    - How should fine-tuning data be protected?
    - Is our general data governance enough for AI?
  keywords: [anonymisation, data lifecycle]
  related: ['eu-ai-act:Art. 10']

- id: A.7.3
  title: Acquisition of data
  theme: data
  requirement: Determine and document how the data for your AI systems is obtained and selected.
  points:
    - text: >-
        Annex B suggests recording the kinds and amount needed, sources, demographics and biases, earlier handling
        and data rights, such as privacy and copyright.
  elements:
    - label: Sources and rights documented
      wording: We document each dataset's source, why it was selected and our right to use it.
      cues: [data acquisition, data sources, data licence, data license, data collection, data rights]
  criticality: high
  documents: [ai-data-governance]
  evidence:
    - Acquisition records
    - Licences and consents
  fix: Check and record source, licence and selection reasons before any dataset is used.
  questions:
    - What must we check before obtaining a dataset?
    - Can we train on scraped web data?
    - Do we need to record licences for training data?
    - What applies when we buy data from a broker?
    - Is synthetic or open data allowed?
  keywords: [copyright, scraping, sourcing]
  related: ['eu-ai-act:Art. 10', 'iso-27001:A.5.32']

- id: A.7.4
  title: Quality of data
  theme: data
  requirement: >-
    Define and document data quality requirements, and make sure the data used to develop and run AI systems meets
    them.
  points:
    - text: >-
        The control covers production data as well as training, validation and test data; Annex B adds that the
        effect of bias should be considered.
  elements:
    - label: Quality requirements set and checked
      wording: Data is checked against defined criteria for accuracy, completeness, representativeness and bias.
      cues: [data quality, completeness, representative data, data validation, data bias]
  criticality: high
  documents: [ai-data-governance]
  evidence:
    - Data quality criteria
    - Check results
  fix: Set measurable quality criteria for each dataset and test them before training and in production.
  questions:
    - How good does training data have to be?
    - How do we check that a dataset is representative?
    - Must data be free of bias?
    - Do quality checks apply to live input data?
    - Which data quality measures should we use?
  keywords: [ISO 5259, class imbalance, label errors]
  related: ['eu-ai-act:Art. 10', 'nist-ai-rmf:MAP 2.3']

- id: A.7.5
  title: Data provenance
  theme: data
  requirement: >-
    Define and document a process for recording where your AI data came from and what happened to it, over the
    life of both the data and the system.
  points:
    - text: Provenance can include creation, updates, transformation, validation, sharing and transfers of control.
  elements:
    - label: Provenance recorded
      wording: We record the origin and every transformation of data used in AI systems.
      cues: [provenance, lineage, data origin, dataset versioning, chain custody]
  criticality: medium
  documents: [ai-data-governance]
  evidence:
    - Lineage records
    - Dataset version linked to each model
  fix: Version datasets and link each model to the data it was built from.
  questions:
    - What is data provenance?
    - Do we need to track data lineage?
    - How do we prove which data a model was trained on?
    - What if we do not know where a dataset came from?
    - Must datasets be versioned?
  keywords: [DVC, data history]
  related: ['eu-ai-act:Art. 10']

- id: A.7.6
  title: Data preparation
  theme: data
  requirement: Define and document the methods you use to prepare data and your criteria for choosing them.
  points:
    - text: >-
        Common methods are exploration, cleaning, filling missing values, normalising, scaling, labelling and
        encoding.
  elements:
    - label: Preparation methods documented
      wording: We document how data is cleaned, labelled and transformed, and why those methods were chosen.
      cues: [data preparation, preprocessing, data cleaning, labelling, labeling, annotation]
  onlyIf: you prepare data for AI systems
  criticality: medium
  documents: [ai-data-governance]
  evidence:
    - Preparation steps with reasons
    - Labelling guidelines
  fix: Record each cleaning and labelling step with the reason for it.
  questions:
    - Must we document how data is cleaned?
    - What is expected for labelling and annotation?
    - How should missing values and outliers be handled?
    - Do we have to justify preprocessing choices?
    - Is pipeline code enough of a record?
  keywords: [feature engineering, imputation, ETL]
  related: ['eu-ai-act:Art. 10']
