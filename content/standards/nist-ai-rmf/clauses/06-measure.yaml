- id: MEASURE 2.9
  title: Explainability and interpretability
  theme: measure
  requirement: Explain, validate and document the model, and interpret its output in context, so that it can be used and
    governed responsibly.
  points:
    - text: Explainability concerns how a system reached its output; interpretability concerns what that output means
        for its purpose.
  elements:
    - label: Model explained
      wording: We document how each model reaches its outputs and give explanations suited to their audience.
      cues: [explainability, interpretability, explanation, feature importance, SHAP]
  criticality: high
  documents: [ai-technical-documentation, ai-lifecycle-procedure]
  evidence:
    - Explanation reports
    - User tests
  fix: Choose an explanation method and test it with real users.
  questions:
    - How do we explain a model's decisions?
    - To what extent can users interpret the output in context?
    - Which explanation methods are used, and were they tested for fidelity and clarity?
    - Could an inherently interpretable model do the job?
    - How will you show which features drove a result?
    - What level of explainability does the purpose call for?
    - Has the entity documented the model's type, features and training algorithm?
    - Are explanations understandable to non-experts?
  keywords: [black box, LIME, XAI]
  related: ['eu-ai-act:Art. 13', 'eu-ai-act:Art. 86']

- id: MEASURE 2.10
  title: Privacy risk
  theme: measure
  requirement: Examine and document the privacy risks of the system that were identified under MAP.
  elements:
    - label: Privacy risk assessed
      wording: We assess and record each system's privacy risks and protect the personal data it uses.
      cues: [privacy, personal data, DPIA, anonymisation, re-identification]
  criticality: high
  documents: [impact-assessment, ai-data-governance]
  evidence:
    - Privacy assessment
    - Leakage test results
  fix: Complete a privacy assessment that covers training data and outputs.
  questions:
    - How do we assess an AI system's privacy risk?
    - Does the dataset hold personal or sensitive information?
    - To what extent has the entity assessed privacy impacts?
    - Could individuals be re-identified or their details inferred?
    - Are techniques such as differential privacy or de-identification used?
    - How will you control access to personal records in training data?
    - Was consent obtained for collecting and using the data?
    - Are accountability practices for data management and protection in place?
  keywords: [PII, membership inference]
  related: ['gdpr:Art. 35', 'gdpr:Art. 25']

- id: MEASURE 2.11
  title: Fairness and bias
  theme: measure
  requirement: Evaluate the system's fairness and bias, and document the results.
  points:
    - text: 'The framework names three kinds of bias: systemic, computational and statistical, and human-cognitive.'
  elements:
    - label: Bias evaluated
      wording: We test systems for bias across demographic groups and record the results.
      cues: [bias, fairness, discrimination, disparate impact, demographic groups]
  criticality: critical
  documents: [ai-lifecycle-procedure, ai-data-governance, impact-assessment]
  evidence:
    - Bias test results
    - Mitigation records
  fix: Pick fairness metrics, test by group and record what you changed.
  questions:
    - How do we test an AI system for bias?
    - To what extent has the entity identified and mitigated bias in the data?
    - Do error rates differ across demographic groups?
    - Which fairness metrics were used?
    - Could the system cause inequitable or discriminatory outcomes?
    - How will you check for proxies of protected attributes?
    - Were systemic, statistical and human biases all considered?
    - Does it work for people with disabilities?
    - Are the results of disparity testing documented?
  keywords: [equalised odds, demographic parity]
  related: ['eu-ai-act:Art. 10', 'iso-42001:A.5.4']

- id: MEASURE 2.12
  title: Environmental impact
  theme: measure
  requirement: Assess and document the environmental impact and sustainability of training and managing AI models.
  elements:
    - label: Footprint assessed
      wording: We measure and record the energy use and emissions of training and running our models.
      cues: [energy consumption, carbon, environmental impact, sustainability, emissions]
  criticality: medium
  documents: [impact-assessment]
  evidence:
    - Footprint estimates
    - Compute usage records
  fix: Estimate energy, water and emissions for training and operation.
  questions:
    - What is our AI's carbon footprint?
    - To what extent has the entity measured the energy and water used in training?
    - Are greenhouse gas emissions tracked for the system?
    - How will you reduce its resource consumption?
    - Is sustainability considered when choosing a model?
    - Are there baselines for acceptable environmental impact?
    - Does efficiency in one place raise consumption elsewhere?
    - Are ecological effects documented across the lifecycle?
  related: ['iso-42001:A.5.5', 'eu-ai-act:Annex XI']

- id: MEASURE 2.13
  title: Effectiveness of testing itself
  theme: measure
  requirement: Evaluate and document how well your test, evaluation, verification and validation metrics and processes
    work.
  elements:
    - label: Evaluation methods reviewed
      wording: We review whether our testing methods and metrics detect the problems they should.
      cues: [effectiveness testing, review evaluation, TEVV, test process review]
  criticality: low
  documents: [ai-lifecycle-procedure]
  evidence:
    - Review of test methods
    - Resulting changes
  fix: Compare incidents with what testing predicted and improve the tests.
  questions:
    - How do we know that our evaluations are any good?
    - To what extent has the entity assessed the effectiveness of its TEVV processes?
    - Do the metrics give an accurate and useful measure of performance?
    - Did testing miss problems that later appeared?
    - How will you retire measures that no longer inform?
    - Are measurement error and uncertainty examined?
    - Are the metrics needlessly complex?
    - Is the review of evaluation methods documented?
  related: ['iso-42001:9.1']

- id: MEASURE 3.1
  title: Tracking existing and emerging risks
  theme: measure
  requirement: Have the methods, people and records to regularly identify and track known, unexpected and emerging risks,
    for example by comparing intended with actual performance in use.
  elements:
    - label: Risks tracked over time
      wording: '[Role] regularly identifies new AI risks and tracks them in the risk register.'
      cues: [emerging risks, risk register, track risks, new risks]
  criticality: high
  documents: [risk-management-procedure, ai-lifecycle-procedure]
  evidence:
    - Risk register history
    - Review notes
  fix: Review the risk register on a schedule against live performance.
  questions:
    - How do we keep track of emerging AI risks?
    - To what extent does the entity regularly look for unanticipated risks?
    - Who is assigned to track risks after deployment?
    - Does actual performance differ from what was intended?
    - How will you capture new risks from complaints and field reports?
    - Is a risk register kept up to date?
    - Which metrics show how risks change over time?
    - How quickly are newly emerging issues recognised?
  related: ['iso-42001:8.2', 'eu-ai-act:Art. 72']

- id: MEASURE 3.2
  title: Risks that are hard to measure
  theme: measure
  requirement: Consider how to track risks where today's measurement techniques fall short or no metric exists yet.
  elements:
    - label: Hard-to-measure risks tracked
      wording: Risks that cannot be quantified are tracked by qualitative means such as expert review.
      cues: [difficult measure, qualitative, cannot quantified, expert judgement, watch list]
  criticality: low
  documents: [risk-management-procedure]
  evidence:
    - Watch list
    - Qualitative reviews
  fix: Keep a watch list of unmeasurable risks with a qualitative check for each.
  questions:
    - What do we do about risks that we cannot quantify?
    - To what extent has the entity considered tracking where no metrics exist?
    - How will you follow harms that current techniques cannot assess?
    - Are qualitative methods or expert judgement used instead?
    - Who watches hard-to-measure risks?
    - Are people rewarded for finding problems that measurement misses?
    - Is uncertainty about such risks recorded?
    - Are new measurement methods being explored?
  related: ['iso-42001:6.1.2']

- id: MEASURE 3.3
  title: Reporting problems and appealing outcomes
  theme: measure
  requirement: Give end users and affected communities ways to report problems and appeal outcomes, and feed what they
    say into the system's evaluation metrics.
  elements:
    - label: Reports and appeals
      wording: Users and affected people can report problems and appeal AI outcomes, and we count these in evaluations.
      cues: [appeal, report problems, complaint, contest, redress, recourse]
  criticality: high
  documents: [ai-policy, ai-lifecycle-procedure]
  evidence:
    - Appeal log
    - Metrics that include complaints
  fix: Open a reporting and appeal channel and add its figures to system metrics.
  questions:
    - Can people appeal an AI decision?
    - To what extent can users and affected parties report problems?
    - How easy is it to contest an outcome or opt out?
    - Are complaints integrated into evaluation metrics?
    - How will you tell people about their recourse options?
    - How many appeals succeed, and how fast?
    - Can affected communities test the system and give feedback?
    - Is the reporting channel usable and accessible?
  related: ['iso-42001:A.8.3', 'eu-ai-act:Art. 86', 'gdpr:Art. 22']

- id: MEASURE 4.1
  title: Measurement grounded in context
  theme: measure
  requirement: Tie the ways you measure risk to the deployment context, shape them by consulting domain experts and end
    users, and document them.
  elements:
    - label: Measures designed with users
      wording: We design measurement approaches with domain experts and end users to fit the deployment context.
      cues: [domain experts, end users consulted, deployment context, measurement approach]
  criticality: medium
  documents: [ai-lifecycle-procedure]
  evidence:
    - Consultation notes
    - Measurement plan
  fix: Review the measurement plan with experts and users from the real setting.
  questions:
    - Do our measures reflect how the system is really used?
    - To what extent were domain experts consulted on measurement approaches?
    - Did end users help decide what to measure?
    - How will you connect risk measurement to the deployment context?
    - Are context-specific ways of identifying risk documented?
    - Do the metrics capture what matters to people in that setting?
    - Were workflows observed before tests were designed?
    - How are differing settings allowed for in the method?
  related: ['iso-42001:9.1']

- id: MEASURE 4.2
  title: Experts validate the results
  theme: measure
  requirement: Have domain experts and relevant AI actors inform your reading of trustworthiness results, in use and across
    the lifecycle, to confirm that the system keeps performing as intended. Document the results.
  elements:
    - label: Results checked with experts
      wording: Domain experts review measurement results to confirm that the system performs as intended.
      cues: [expert review, subject matter experts, performing as intended, validate results]
  criticality: medium
  documents: [ai-lifecycle-procedure]
  evidence:
    - Expert review records
    - Documented results
  fix: Hold regular reviews of results with domain experts and record the conclusions.
  questions:
    - Who confirms that the system is working as intended?
    - To what extent do domain experts validate measurement results?
    - Does user input corroborate the trustworthiness figures?
    - How will you check for consistent performance across the lifecycle?
    - Are outputs reviewed by subject-matter specialists?
    - What happens when practitioners disagree with the numbers?
    - Are the validated findings documented?
    - Do operators' experiences match the reported results?
  related: ['iso-42001:A.6.2.4']

- id: MEASURE 4.3
  title: Measuring improvement or decline
  theme: measure
  requirement: Identify and document measurable gains or losses in performance, using field data on risks and trustworthiness
    and consultation with relevant AI actors, including affected communities.
  elements:
    - label: Trends recorded
      wording: We compare field data and stakeholder input with baselines and record improvements or declines.
      cues: [performance trends, baseline, field data, degradation, improvement decline]
  criticality: medium
  documents: [ai-lifecycle-procedure]
  evidence:
    - Trend reports
    - Field data
  fix: Set baselines and report the trend at each review.
  questions:
    - Is the system getting better or worse over time?
    - To what extent has the entity documented performance improvements or declines?
    - What baselines are field data compared with?
    - Do affected communities report a change in outcomes?
    - How will you tell whether an update helped?
    - Are trends in trustworthiness quantified?
    - What explains a drop seen in the field?
    - Which decisions followed from measured changes?
  related: ['iso-42001:9.1', 'iso-42001:10.1']
