- id: "10.1"
  title: Improvement in general
  theme: improvement
  requirement: >-
    Find and act on ways to meet customer requirements better and raise satisfaction. That includes improving
    products and services for present and future needs, reducing unwanted effects and improving the QMS.
  points:
    - text: Improvement may be a correction, a gradual gain, a breakthrough, an innovation or a reorganisation.
  elements:
    - label: Improvements selected and made
      wording: We select and implement opportunities to improve our products, services and customer satisfaction.
      cues: [opportunities improvement, improve products, improvement projects, improvement ideas, suggestion]
  criticality: medium
  documents: [corrective-action-procedure]
  evidence:
    - Improvement log
    - Before-and-after results
  fix: Collect improvement ideas in one list and record which you take up.
  questions:
    - What counts as an improvement?
    - Do we have to improve products as well as processes?
    - Does innovation count?
    - How do we choose which ideas to pursue?
    - Do we need a staff suggestion scheme?
  keywords: [OFI]

- id: "10.2"
  title: Nonconformity and corrective action
  theme: improvement
  requirement: >-
    When something fails a requirement, including through a complaint, contain and correct it, then decide whether
    its cause must be removed. If so, find the cause, look for similar cases, act, check that the action worked
    and update risks and the QMS as needed.
  points:
    - text: A correction fixes the instance; corrective action removes the cause so that it does not recur.
    - text: >-
        Not every nonconformity needs corrective action, and no root cause method or closing deadline is prescribed.
    - ref: 10.2.2
      text: Record what the nonconformity was, what was done and the result of any corrective action.
  elements:
    - label: Nonconformities corrected and recorded
      wording: Nonconformities and complaints are recorded, contained and corrected.
      cues: [nonconformity, nonconformance, non-conformance, corrective action, CAPA]
    - label: Root cause removed
      wording: We determine the root cause and act to prevent recurrence.
      cues: [root cause, prevent recurrence, 5 whys, 8D, determine causes]
    - label: Effectiveness reviewed
      wording: We verify that each corrective action was effective before closing it.
      cues: [effectiveness corrective, verify effectiveness, action effective, effectiveness review, effectiveness
          action]
  criticality: critical
  documents: [corrective-action-procedure]
  mandatory:
    - Records of nonconformities, actions and results
  evidence:
    - Corrective action log
    - Root cause analyses with effectiveness checks
  fix: Use one form that records containment, cause, action and a later effectiveness check.
  questions:
    - What is the difference between correction and corrective action?
    - Does every complaint need a root cause analysis?
    - How long do we have to close a nonconformity?
    - The same defect keeps coming back, so what must we do?
    - How do we verify that a fix worked?
    - How should we respond to an audit finding?
  keywords: [NC, CAR, fishbone, Ishikawa, RCA]
  related: ['iso-27001:10.2', 'iso-14001:10.2']

- id: "10.3"
  title: Continual improvement
  theme: improvement
  requirement: >-
    Keep making the QMS more suitable, adequate and effective. Use your analysis and management review results
    to decide what needs attention.
  points:
    - text: Continual means recurring, not unbroken; Lean, Six Sigma and Kaizen are optional.
  elements:
    - label: QMS continually improved
      wording: We continually improve the QMS using the results of analysis and management review.
      cues: [continual improvement, continuous improvement, continually improve, kaizen, PDCA]
  criticality: medium
  documents: [corrective-action-procedure, management-review]
  evidence:
    - Improvements traced to reviews
    - Trends over several years
  fix: Choose at least one system improvement at each management review and track its result.
  questions:
    - How do we demonstrate continual improvement?
    - Is continual the same as continuous?
    - Do we need Lean or Six Sigma?
    - Must every KPI get better each year?
    - What evidence shows that the system is maturing?
  keywords: [CIP]
  related: ['iso-27001:10.1']
