- id: CC8.1
  title: Managing changes
  theme: change
  requirement: >-
    Changes to infrastructure, data, software and procedures must be authorised, designed, documented, tested and
    approved before they are implemented, with a defined route for emergencies.
  elements:
    - label: Tested and approved
      wording: Every change is recorded, tested and approved by someone other than its author before deployment.
      cues: [change approved, peer review, pull request, tested before, code review]
    - label: Separate environments
      wording: Development and testing take place outside production.
      cues: [staging, separate environments, test environment, non-production]
    - label: Emergency changes
      wording: Emergency changes are documented and reviewed within [time].
      accepted: within 30 days
      cues: [emergency change, hotfix, urgent change]
  criticality: critical
  documents: [change-management-policy, secure-development-policy]
  evidence: [Sampled change records, Branch protection settings]
  fix: Block unreviewed merges and review emergency changes afterwards.
  questions:
    - Does every pull request need approval?
    - Can developers deploy their own code?
    - How do we handle hotfixes?
    - Is continuous deployment acceptable?
  keywords: [CI/CD, SDLC, release]
  related: ["iso-27001:A.8.32", "iso-27001:A.8.25", "nist-csf:PR.PS-06", "sox:ITGC-5"]
