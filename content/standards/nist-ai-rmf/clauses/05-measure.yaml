- id: MEASURE 1.1
  title: Choosing methods and metrics
  theme: measure
  requirement: Choose methods and metrics for the risks found under MAP, starting with the most significant, and document
    any risks or characteristics that will not or cannot be measured.
  elements:
    - label: Metrics selected
      wording: We select metrics for each significant AI risk and record what we cannot measure.
      cues: [metrics, measurement approach, risk indicators, KPI, not measured]
  criticality: high
  documents: [ai-lifecycle-procedure, risk-management-procedure]
  evidence:
    - Measurement plan
    - List of unmeasured risks
  fix: Assign a metric and limit to each top risk and list those left unmeasured.
  questions:
    - Which metrics should we use for AI risks?
    - How will the appropriate performance metrics be chosen?
    - To what extent do the measures address the most significant risks first?
    - What has the entity decided not to measure, and why?
    - Are acceptable limits defined for each metric?
    - What testing approaches detect known risks and errors?
    - Do the chosen indicators show whether the system is fit for purpose?
    - Is the selection of metrics justified in writing?
  related: ['iso-42001:9.1']

- id: MEASURE 1.2
  title: Reassessing metrics and controls
  theme: measure
  requirement: Regularly check that your metrics are still suitable and your controls still work, and update them, using
    error reports and possible impacts on affected communities.
  elements:
    - label: Metrics and controls reassessed
      wording: We regularly assess whether metrics and controls remain effective and update them.
      cues: [control effectiveness, review metrics, update metrics, effectiveness controls]
  criticality: medium
  documents: [ai-lifecycle-procedure, risk-management-procedure]
  evidence:
    - Review records
    - Metric change log
  fix: Review metrics and controls on a schedule against error reports.
  questions:
    - Are our AI metrics and controls still appropriate?
    - To what extent does the entity regularly assess the effectiveness of existing controls?
    - How will you update measures when data or settings change?
    - Do error reports lead to revised metrics?
    - Are the metrics consistent with system goals and constraints?
    - What corrective actions have improved the accuracy and reliability of measurement?
    - Do the measures remain valid in another context?
    - Are community impacts considered when controls are re-evaluated?
  related: ['iso-42001:9.1', 'iso-42001:8.3']

- id: MEASURE 1.3
  title: Independent assessment
  theme: measure
  requirement: Involve independent assessors, or internal experts who did not build the system, in regular assessments.
    Consult domain experts, users, outsiders and affected communities as your risk tolerance requires.
  elements:
    - label: Independent reviewers
      wording: Systems are regularly assessed by reviewers who are independent of the development team.
      cues: [independent review, independent assessor, external audit, third-party audit, independent validation]
  criticality: high
  documents: [ai-lifecycle-procedure, internal-audit-procedure]
  evidence:
    - Independent assessment reports
    - Reviewer assignments
  fix: Assign reviewers from outside the development team to each system.
  questions:
    - Should someone other than the developers assess the system?
    - To what extent are independent assessors involved in regular evaluations?
    - Is there a separate test team?
    - What are the roles and authority of those who audit the system?
    - How will you ensure the reviewers' independence?
    - Were outside experts, users and communities consulted during the assessment?
    - Can external auditors get the information they need?
    - Do testers have the standing to force a change of course?
  keywords: [second line]
  related: ['iso-42001:9.2.2']

- id: MEASURE 2.1
  title: Documenting test sets and tools
  theme: measure
  requirement: Document the test sets, metrics and tools used in test, evaluation, verification and validation (TEVV).
  elements:
    - label: Test details recorded
      wording: We record the test datasets, metrics and tools used in each evaluation.
      cues: [test sets, test data, evaluation tools, benchmark, test documentation]
  criticality: medium
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Evaluation records
    - Versioned test sets
  fix: Version test sets and record tools and metrics with each run.
  questions:
    - What should we record about how a model was tested?
    - To what extent has the entity documented its test sets, metrics and tools?
    - Could someone else repeat the evaluation from the records?
    - Which benchmark datasets were used?
    - Are model cards and datasheets filled in with testing details?
    - How will you version evaluation data and scripts?
    - Is the testing methodology written down consistently?
    - Where are TEVV materials kept?
  keywords: [reproducibility]
  related: ['iso-42001:A.6.2.4', 'eu-ai-act:Annex IV']

- id: MEASURE 2.2
  title: Evaluations with human subjects
  theme: measure
  requirement: Evaluations that involve people must meet the applicable rules, including those protecting human subjects,
    and represent the relevant population.
  elements:
    - label: Participants protected
      wording: Studies with people have ethics approval and informed consent, and participants represent the affected
        population.
      cues: [human subjects, informed consent, ethics approval, review board, participants]
  onlyIf: you evaluate AI with human participants or their data
  criticality: medium
  documents: [ai-lifecycle-procedure]
  evidence:
    - Ethics approvals
    - Consent and sampling records
  fix: Require ethics review, consent and a sampling plan for user studies.
  questions:
    - What rules apply when we test AI on people?
    - Did participants give informed consent?
    - Was the study approved by an institutional review board?
    - To what extent do test subjects represent the population of use?
    - How will you protect the welfare and privacy of those taking part?
    - Were individuals told how their data would be used, and can they withdraw?
    - How were participants recruited and compensated?
    - Are any groups under-represented in the evaluation sample?
  keywords: [IRB]
  related: ['eu-ai-act:Art. 60', 'eu-ai-act:Art. 61']

- id: MEASURE 2.3
  title: Performance in realistic conditions
  theme: measure
  requirement: Measure performance or assurance criteria, in numbers or qualitatively, under conditions like those of
    deployment, and document the measures.
  elements:
    - label: Performance shown before deployment
      wording: Performance is measured against acceptance criteria in conditions similar to deployment.
      cues: [performance testing, acceptance criteria, realistic conditions, pilot, staging]
  criticality: high
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Performance report
    - Description of test conditions
  fix: Test on production-like data and record results against the criteria.
  questions:
    - How do we show that the system performs in real conditions?
    - To what extent did testing resemble the deployment setting?
    - What qualitative and quantitative performance measures were recorded?
    - Were assurance criteria met before release?
    - How do laboratory results differ from those in the field?
    - How will you test with realistic users and data?
    - What experiments were first run, and with what results?
    - Is the accuracy adequate for the expected population and scenarios?
  related: ['iso-42001:A.6.2.4', 'eu-ai-act:Art. 15']

- id: MEASURE 2.4
  title: Monitoring in production
  theme: measure
  requirement: Monitor how the system and its components function and behave once they are in production.
  elements:
    - label: Production monitoring
      wording: We monitor models in production for drift, anomalies and falling performance.
      cues: [monitor production, drift, alerts, anomalies, continuous monitoring]
  criticality: critical
  documents: [ai-lifecycle-procedure]
  evidence:
    - Monitoring dashboards
    - Alert history
  fix: Set up drift and performance alerts against pre-release baselines.
  questions:
    - How do we detect model drift?
    - To what extent is each component's behaviour monitored in production?
    - How do live metrics compare with pre-deployment results?
    - How will you notice that input distributions have shifted?
    - Are alerts raised for anomalies?
    - Are outputs checked against new ground truth?
    - As conditions change, is the training data still representative of the operating environment?
    - Could errors propagate through feedback loops unnoticed?
  keywords: [observability, MLOps]
  related: ['iso-42001:A.6.2.6', 'eu-ai-act:Art. 72']

- id: MEASURE 2.5
  title: Validity and reliability
  theme: measure
  requirement: Show that the system is valid and reliable before it is deployed, and document how far it generalises beyond
    the conditions it was developed in.
  elements:
    - label: Validated before release
      wording: Each model is validated for accuracy and reliability before deployment, and the limits of its generalisation
        are recorded.
      cues: [validation, reliability, accuracy, generalisation, robustness]
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Validation report
    - Statement of limits
  fix: Write a validation report that states where results do not hold.
  questions:
    - How do we prove that a model is valid and reliable?
    - What testing has the entity done to identify errors and limitations?
    - To what extent do results generalise beyond the training conditions?
    - How will accuracy and variance be assessed?
    - Does the model measure what it claims to measure?
    - Are the operating conditions under which it was validated documented?
    - How does it behave on out-of-distribution data?
    - Are its results consistent over repeated runs?
  keywords: [overfitting]
  related: ['iso-42001:A.6.2.4', 'eu-ai-act:Art. 15']

- id: MEASURE 2.6
  title: Safety
  theme: measure
  requirement: Evaluate safety risks regularly, and show before deployment that the system is safe, that its residual
    risk is within tolerance and that it fails safely, especially beyond its knowledge limits.
  points:
    - text: Safety metrics should reflect reliability, robustness, real-time monitoring and the time taken to respond
        to failures.
  elements:
    - label: Safety evaluated
      wording: We test that each system is safe and fails safely before release and at regular intervals.
      cues: [safety testing, fail-safe, safety evaluation, stress test, guardrails]
  criticality: critical
  documents: [ai-lifecycle-procedure, risk-management-procedure]
  evidence:
    - Safety test reports
    - Failure response times
  fix: Run stress and failure tests and compare the remaining risk with your tolerance.
  questions:
    - How do we show that an AI system is safe?
    - Can it fail safely when pushed beyond its limits?
    - To what extent has the entity stress-tested the system?
    - Could it endanger life, health, property or the environment?
    - How quickly are failures detected and answered?
    - How will you test under extreme or unexpected scenarios?
    - Which safety statistics are tracked in real time?
    - Is the remaining danger within tolerance?
  keywords: [chaos engineering, graceful degradation]
  related: ['eu-ai-act:Art. 9', 'iso-42001:A.6.2.4']

- id: MEASURE 2.7
  title: Security and resilience
  theme: measure
  requirement: Evaluate and document the system's security and resilience against the risks identified under MAP.
  elements:
    - label: Security tested
      wording: We test AI systems against adversarial attacks, data poisoning and model theft, and record the results.
      cues: [security testing, adversarial, red team, penetration test, poisoning, prompt injection]
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-technical-documentation]
  evidence:
    - Threat model
    - Security test reports
  fix: Threat-model each system and run adversarial tests.
  questions:
    - How do we test AI against attacks?
    - What assessments of data security has the entity conducted?
    - To what extent can the system withstand adversarial examples, poisoning or model extraction?
    - Have red-team exercises been run?
    - How will you find and fix vulnerabilities?
    - What processes protect data and models from unauthorised access?
    - Can the system recover after an attack or adverse event?
    - Which security metrics are tracked?
  keywords: [jailbreak]
  related: ['eu-ai-act:Art. 15', 'iso-27001:A.8.29']

- id: MEASURE 2.8
  title: Transparency and accountability
  theme: measure
  requirement: Examine and document the risks that relate to the system's transparency and accountability.
  elements:
    - label: Transparency examined
      wording: We assess whether people are told about AI use and whether its decisions can be traced to someone accountable.
      cues: [transparency, accountability, audit trail, disclosure, traceability]
  criticality: high
  documents: [ai-technical-documentation, ai-policy]
  evidence:
    - Transparency review
    - Audit logs
  fix: Review disclosures and audit trails for each system and record the gaps.
  questions:
    - How do we assess whether our AI is transparent and accountable?
    - To what extent are histories and audit logs kept so that errors can be traced?
    - Who is held accountable for the system's decisions?
    - Are people told that AI is being used?
    - What information is accessible to users, regulators and those affected?
    - How will you track overrides, complaints and policy exceptions?
    - Are go and no-go decisions recorded with who took them?
    - Has the entity examined the risks of opacity?
  related: ['eu-ai-act:Art. 50', 'eu-ai-act:Art. 12', 'iso-42001:A.8.5']
