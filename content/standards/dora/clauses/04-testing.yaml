- id: Art. 24
  title: Testing programme
  theme: testing
  requirement: Financial entities other than microenterprises need a risk-based resilience testing programme, and must
    test all systems behind critical or important functions at least yearly.
  points:
    - ref: Art. 24(4)
      text: Testers must be independent, but may be internal if they have enough resources and no conflict of interest.
    - ref: Art. 24(5)
      text: Findings must be prioritised, classified and fixed, and the fixes validated.
  elements:
    - label: Yearly independent testing
      wording: Independent testers test all systems supporting critical functions at least annually.
      limit: every 12 months
      cues: [testing programme, annual test, independent tester, resilience testing]
    - label: Fixing findings
      wording: We prioritise, fix and retest all findings.
      cues: [remediation, retest, findings, prioritise vulnerabilities]
  onlyIf: the entity is not a microenterprise
  criticality: high
  documents: [vulnerability-management-policy]
  mandatory:
    - Digital operational resilience testing programme
  evidence:
    - Test plan and results
    - Remediation tracker
  fix: Schedule a yearly independent test of every critical system and track findings to closure.
  questions:
    - How often must critical systems be tested?
    - Can our own staff run the resilience tests?
    - What must we do with test findings?
    - Does a micro firm need a test programme?
  related: [iso-27001:A.8.29]

- id: Art. 25
  title: Types of test
  theme: testing
  requirement: The testing programme must use suitable methods, such as vulnerability scans, open source analysis, network
    and physical security assessments, code reviews, and scenario, performance, end-to-end and penetration tests.
  points:
    - ref: Art. 25(2)
      text: Central securities depositories and central counterparties must assess vulnerabilities before every deployment
        supporting critical or important functions.
    - ref: Art. 25(3)
      text: Microenterprises plan their tests by weighing risk against their resources.
  elements:
    - label: Range of tests
      wording: We run vulnerability scans, penetration tests, code reviews and scenario tests according to risk.
      cues: [vulnerability scan, penetration test, code review, scenario test]
  criticality: medium
  documents: [vulnerability-management-policy]
  evidence:
    - Scan and penetration test reports
  fix: Choose and record the test methods for each system.
  questions:
    - Which kinds of security test are expected?
    - Are vulnerability scans enough?
    - Is source code review required?
    - Must a clearing house scan before each release?
  keywords: [pentest]
  related: [iso-27001:A.8.8]

- id: Art. 26
  title: Threat-led penetration testing
  theme: testing
  requirement: Financial entities picked by their authority must undergo threat-led penetration testing (TLPT) at least
    every 3 years, on live production systems behind critical or important functions.
  points:
    - ref: Art. 26(1)
      text: Microenterprises and entities under the simplified framework are exempt, and the authority may change the
        frequency.
    - ref: Art. 26(2)
      text: Each test covers several or all critical or important functions, outsourced ones included where relevant, and
        the authority validates the scope.
    - ref: Art. 26(4)
      text: Several entities may run a pooled test of a shared provider if they agree it with the provider in writing,
        where its taking part is reasonably expected to harm its customers outside DORA or the confidentiality of their
        data.
    - ref: Art. 26(6)
      text: The authority receives a summary of findings and remediation plans.
    - ref: Art. 26(7)
      text: The authority attests that the test met the requirements, so that other authorities can recognise it.
    - ref: Art. 26(8)
      text: An entity using internal testers must hire external ones for every third test; significant banks must always use
        external testers.
  elements:
    - label: Three-yearly threat-led test
      wording: We run a threat-led penetration test on live critical systems at least every three years and report the results
        to [authority].
      cues: [threat-led, TLPT, red team, TIBER]
  onlyIf: the authority has selected the entity for threat-led penetration testing
  criticality: high
  documents: [vulnerability-management-policy]
  evidence:
    - Validated scope
    - Attestation and remediation plan
  fix: Agree the scope with your authority and plan a three-year cycle.
  questions:
    - How often is TLPT required?
    - Does every firm need a red team exercise?
    - Must the test run on production?
    - Can clients of one cloud provider pool a test?
  keywords: [TIBER-EU]

- id: Art. 27
  title: Requirements for testers
  theme: testing
  requirement: TLPT testers must be highly reputable, expert in threat intelligence and red teaming, certified or bound by
    a formal code of conduct, independently assured and covered by professional indemnity insurance.
  points:
    - ref: Art. 27(2)
      text: Internal testers need the authority's approval, enough resources, no conflicts of interest and an external threat
        intelligence provider.
    - ref: Art. 27(3)
      text: Contracts with external testers must ensure that results are handled safely.
  elements:
    - label: Qualified testers
      wording: We engage only certified, insured red team testers under contracts that protect the results.
      cues: [certified testers, indemnity insurance, accredited, CREST]
  onlyIf: the authority has selected the entity for threat-led penetration testing
  criticality: medium
  documents: [vulnerability-management-policy]
  evidence:
    - Tester certificates and insurance
    - Tester contract
  fix: Check each tester's credentials and insurance before signing.
  questions:
    - Who is qualified to perform a TLPT?
    - Can we use our in-house red team?
    - Do testers need insurance?
    - Must the threat intelligence come from outside?
