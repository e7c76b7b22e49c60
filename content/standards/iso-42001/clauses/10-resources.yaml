- id: A.4.2
  title: Resource documentation
  theme: resources
  requirement: >-
    Identify and document the resources that each stage of an AI system's life, and your other AI activities,
    depend on.
  points:
    - text: >-
        Resources include system components, data, tools, computing and people; an AI inventory is the usual record,
        although the control does not name one.
  elements:
    - label: AI systems and resources recorded
      wording: >-
        We keep an inventory of AI systems with the components, data, tools, computing and people each relies
        on.
      cues: [AI inventory, AI register, model inventory, AI resources, inventory AI systems, model registry]
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - AI inventory
    - Architecture or data flow diagrams
  fix: Keep one inventory entry for each AI system, listing what it depends on.
  questions:
    - Do we need an inventory of AI systems?
    - What should an AI register record?
    - How do we document what a model depends on?
    - Is an AI bill of materials required?
    - Should resources supplied by third parties be listed?
  keywords: [AIBOM, asset list]
  related: ['nist-ai-rmf:GOVERN 1.6', 'iso-27001:A.5.9']

- id: A.4.3
  title: Data resources
  theme: resources
  requirement: Document the data that each AI system uses.
  points:
    - text: >-
        Annex B suggests noting origin, last update, category (training, validation, test or production), labelling,
        intended use, quality, retention and known bias.
  elements:
    - label: Datasets documented
      wording: For each dataset we record its source, category, intended use, retention and known bias.
      cues: [dataset documentation, data inventory, datasheet, data catalogue, dataset register, data card]
  criticality: medium
  documents: [ai-data-governance, ai-technical-documentation]
  evidence:
    - Datasheets
    - Dataset register
  fix: Write a datasheet for each training, test and production dataset.
  questions:
    - What must we record about our datasets?
    - Do we need datasheets for training data?
    - Should a RAG knowledge base be documented?
    - Must test and validation sets be listed separately?
    - Where do we note known gaps in a dataset?
  keywords: [corpus, metadata]
  related: ['eu-ai-act:Art. 10']

- id: A.4.4
  title: Tooling resources
  theme: resources
  requirement: >-
    Document the tools that each AI system uses, such as algorithms, models, and tools for preparing data, optimising,
    evaluating and deploying.
  elements:
    - label: Tools documented
      wording: We record the models, frameworks and libraries used by each AI system, with their versions.
      cues: [tooling, frameworks libraries, ML frameworks, development tools, algorithms used]
  criticality: low
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Tool list with versions
    - Dependency files
  fix: List the models, libraries and evaluation tools behind each system.
  questions:
    - Which AI development tools must be documented?
    - Do we have to list ML libraries and frameworks?
    - Does a pre-trained model count as a tool?
    - Should evaluation tools be recorded?
    - Is a dependency file enough evidence?
  keywords: [PyTorch, TensorFlow, MLflow, SBOM]

- id: A.4.5
  title: System and computing resources
  theme: resources
  requirement: Document the systems and computing that each AI system uses.
  points:
    - text: >-
        Annex B suggests noting capacity needs, location (on premises, cloud or edge), processing, network and
        storage, and the hardware's environmental impact.
  elements:
    - label: Computing documented
      wording: We record where each AI system runs and the compute, storage and network it needs.
      cues: [computing resources, compute, GPU, hosting environment, cloud infrastructure, hardware]
  criticality: low
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Infrastructure diagram
    - Capacity estimates
  fix: Record hosting, hardware and capacity for training and inference.
  questions:
    - What must we record about AI infrastructure?
    - Do GPUs and cloud services need documenting?
    - Must we say where a model is hosted?
    - What about models that run on edge devices?
    - Should we record the compute used for training?
  keywords: [inference, servers]
  related: ['iso-27001:A.8.6']

- id: A.4.6
  title: Human resources
  theme: resources
  requirement: >-
    Document the people and competences used across an AI system's life, from development and integration to operation,
    change, maintenance and retirement.
  points:
    - text: >-
        Annex B suggests a range of expertise: data scientists, human overseers, domain experts and specialists
        in safety, security and privacy.
  elements:
    - label: People and skills documented
      wording: We record the people and expertise needed to develop, operate and oversee each AI system.
      cues: [domain experts, data scientists, multidisciplinary, team expertise, skills required, diverse team]
  criticality: medium
  documents: [training-plan, ai-lifecycle-procedure]
  evidence:
    - Team list by system
    - Skills recorded for each role
  fix: List who builds, runs and oversees each system and what expertise they bring.
  questions:
    - Which skills does an AI project team need?
    - Must we record who works on each model?
    - Do we need domain experts as well as engineers?
    - Does the team have to be diverse?
    - Who must be available to maintain or retire a system?
  keywords: [staffing, annotators]
  related: ['nist-ai-rmf:MAP 1.2']
