- id: PI1.1
  title: Specifying data and processing
  theme: integrity
  requirement: >-
    The organisation must define and communicate what data it processes and the specifications of its products and
    services, so that users can rely on them correctly.
  points:
    - { text: "Processing integrity means that processing is complete, valid, accurate, timely and authorised." }
  elements:
    - label: Specifications published
      wording: We document data definitions and processing specifications and make them available to users.
      cues: [specifications, data definitions, data dictionary, product documentation]
  criticality: medium
  documents: [operations-procedure]
  evidence: [Data dictionary, Published specifications]
  fix: Publish what each service takes in, does and returns.
  questions:
    - What does processing integrity mean?
    - Do we need a data dictionary?
    - Must we document how calculations work?
    - What should users be told about the data we supply?
  keywords: [API documentation]
  related: ["iso-27001:A.8.26"]

- id: PI1.2
  title: Complete and accurate inputs
  theme: integrity
  requirement: >-
    Policies and procedures must make sure that system inputs are complete and accurate, with defined input
    requirements, checks against them and records of what was received.
  elements:
    - label: Inputs validated
      wording: Inputs are validated for completeness and accuracy, and rejected items are logged and corrected.
      cues: [input validation, edit checks, rejected records, required fields]
  criticality: medium
  documents: [operations-procedure]
  evidence: [Validation rules, Rejection logs]
  fix: Validate each input and follow up rejects.
  questions:
    - How do we stop bad data entering the system?
    - Do uploads need validation?
    - What happens to rejected records?
    - Must we log what was submitted?
  keywords: [data entry, ingestion]
  related: ["iso-27001:A.8.26"]

- id: PI1.3
  title: Correct processing
  theme: integrity
  requirement: >-
    Policies and procedures must make sure that processing follows its specifications, with errors detected and
    corrected in good time and activity recorded.
  elements:
    - label: Errors caught
      wording: Processing is monitored and reconciled, and errors are corrected within [time].
      cues: [reconciliation, processing errors, job monitoring, control totals]
  criticality: medium
  documents: [operations-procedure]
  evidence: [Reconciliations, Error tickets]
  fix: Reconcile records in and out of each run.
  questions:
    - How do we show that transactions are processed correctly?
    - What if a batch job fails?
    - Do we need reconciliations?
    - How are calculation errors caught?
  keywords: [duplicates, pipeline]
  related: ["sox:ITGC-8"]

- id: PI1.4
  title: Delivering outputs
  theme: integrity
  requirement: >-
    Outputs must be complete, accurate and on time, protected, and delivered only to the intended recipients, with a
    record of delivery.
  elements:
    - label: Outputs checked
      wording: Outputs are checked for completeness and accuracy and delivered on time to intended recipients only.
      cues: [output review, intended recipients, delivery confirmation, reports verified]
  criticality: medium
  documents: [operations-procedure]
  evidence: [Output checks, Delivery logs]
  fix: Check each output before release and log who received it.
  questions:
    - How do we make sure reports reach the right customer?
    - Must results be checked before sending?
    - Do we need delivery records?
    - What if statements go out late?
  keywords: [exports, distribution]
  related: ["iso-27001:A.5.14"]

- id: PI1.5
  title: Storing inputs, work in progress and outputs
  theme: integrity
  requirement: >-
    Inputs, items being processed and outputs must be stored completely, accurately and on time, and protected from
    theft, corruption and loss.
  elements:
    - label: Stored items protected
      wording: Stored inputs and outputs are archived and protected from corruption by integrity checks.
      cues: [checksum, integrity checks, archived, corruption]
  criticality: medium
  documents: [operations-procedure, backup-policy]
  evidence: [Integrity check results, Archive records]
  fix: Add integrity checks to stores and queues.
  questions:
    - How do we keep stored transactions from being corrupted?
    - Must source files be archived?
    - Do queued items need protection?
    - How do we show that saved results are unchanged?
  keywords: [hash]
  related: ["iso-27001:A.5.33", "nist-csf:PR.DS-01"]
