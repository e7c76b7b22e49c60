- id: CC5.1
  title: Choosing controls that reduce risk
  theme: controls
  requirement: >-
    The organisation must choose and build controls that bring its risks down to an acceptable level, mixing preventive
    and detective ones and separating incompatible duties.
  points:
    - { text: "There is no prescribed list of controls: points of focus are guidance, and not every one has to be addressed." }
  elements:
    - label: Controls matched to risks
      wording: We select controls to mitigate each assessed risk and record them in a control matrix.
      cues: [control matrix, controls mitigate, controls selected, treatment plan]
  criticality: medium
  documents: [risk-management-procedure]
  evidence: [Risk and control matrix, Analysis of conflicting duties]
  fix: Map each significant risk to at least one control.
  questions:
    - Is there a fixed list of controls to implement?
    - Are points of focus mandatory?
    - How do we link controls to risks?
    - What if we are too small to separate duties?
  keywords: [compensating control]
  related: ["sox:COSO-10", "iso-27001:6.1.3", "nist-csf:ID.RA-06"]

- id: CC5.2
  title: General controls over technology
  theme: controls
  requirement: >-
    The organisation must have general controls over the technology it depends on: infrastructure, security and access,
    and how systems are acquired, developed and maintained.
  elements:
    - label: Technology controls defined
      wording: We maintain general IT controls over infrastructure, access, development and maintenance.
      cues: [general controls, technology controls, IT controls, technical controls]
  criticality: medium
  documents: [information-security-policy]
  evidence: [List of technology controls, Systems that each one covers]
  fix: List the systems behind the service and the controls over each.
  questions:
    - What are technology general controls?
    - Which IT processes need baseline controls?
    - Do automated controls depend on other controls?
    - Must purchased tools be controlled too?
  keywords: [ITGC]
  related: ["sox:COSO-11", "nist-csf:PR.PS-01"]

- id: CC5.3
  title: Policies and procedures
  theme: controls
  requirement: >-
    Controls must be put into effect through policies that say what is expected and procedures that carry them out, with
    accountable owners and periodic reassessment.
  elements:
    - label: Policies approved and reviewed
      wording: Each policy has an owner, is approved by management and is reviewed every [interval].
      accepted: every 12 months
      cues: [policy reviewed, approved by management, policy owner, reviewed annually]
  criticality: high
  documents: [information-security-policy, document-control-procedure]
  evidence: [Policies with approval dates, Review history]
  fix: Give each policy an owner and a review date.
  questions:
    - Which policies do we need?
    - How often should policies be reviewed?
    - Who must approve our policies?
    - Is a template enough if nobody follows it?
  keywords: [SOP, documentation]
  related: ["sox:COSO-12", "iso-27001:A.5.1", "nist-csf:GV.PO-01"]
