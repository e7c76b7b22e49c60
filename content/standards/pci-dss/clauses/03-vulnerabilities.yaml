- id: "5.1"
  title: Procedures and roles for malware protection
  theme: vulnerabilities
  requirement: >-
    Anti-malware policies and procedures must be written down, current, followed and known (5.1.1), with
    responsibilities assigned and understood (5.1.2).
  elements:
    - label: Owner of anti-malware
      wording: "[Role] is responsible for running anti-malware and keeps its procedures current."
      cues: [responsible antivirus, responsible malware, anti-virus responsibility, malware procedure]
  criticality: low
  documents: [endpoint-policy]
  evidence: [Anti-malware procedure, Named console administrators]
  fix: Name who runs the anti-malware console and who acts on its alerts.
  questions:
    - Who should manage our antivirus?
    - Do we need a written malware policy?
    - What governance does Requirement 5 expect?
    - Nobody owns the antivirus console, is that a gap?
  keywords: [Requirement 5]
  related: ["iso-27001:A.5.37"]

- id: "5.2"
  title: Deploying anti-malware
  theme: vulnerabilities
  requirement: >-
    Anti-malware that detects and removes, blocks or contains all known types of malware must run on every system
    component, except those that periodic evaluation shows not to be at risk (5.2.1, 5.2.2).
  points:
    - { ref: "5.2.3", text: "Exempt components must be listed and re-evaluated against evolving threats, as often as a targeted risk analysis decides (5.2.3.1)." }
  elements:
    - label: Anti-malware on all systems at risk
      wording: Anti-malware software that detects and blocks malware is installed on all servers and workstations.
      cues: [anti-malware, antivirus, anti-virus, EDR]
  criticality: high
  documents: [endpoint-policy]
  evidence: [Coverage report, Evaluation of exempt systems]
  fix: Compare anti-malware coverage with the inventory and justify each exemption.
  questions:
    - Does every system need antivirus?
    - Can Linux servers go without anti-malware?
    - Does EDR count as malware protection?
    - How do we justify a system with no virus scanner?
  keywords: [ransomware, trojan, macOS]
  related: ["iso-27001:A.8.7", "soc-2:CC6.8", "nist-csf:DE.CM-09"]

- id: "5.3"
  title: Keeping anti-malware current and running
  theme: vulnerabilities
  requirement: >-
    Anti-malware must update automatically (5.3.1) and run either periodic plus real-time scans or continuous
    behavioural analysis (5.3.2).
  points:
    - { ref: "5.3.2.1", text: "A targeted risk analysis sets how often periodic scans run." }
    - { ref: "5.3.3", text: "Removable media must be scanned automatically or analysed continuously when connected." }
    - { ref: "5.3.4", text: "Anti-malware logs are kept for at least 12 months, as 10.5.1 requires." }
    - { ref: "5.3.5", text: "Users cannot disable or alter anti-malware unless management authorises it case by case for a limited time." }
  elements:
    - label: Updates and scans
      wording: Anti-malware updates automatically and performs real-time and scheduled scans.
      cues: [signature updates, definitions, real-time scan, periodic scans, automatic updates]
    - label: Cannot be switched off
      wording: Users cannot disable or alter anti-malware.
      cues: [cannot disable, not disable, tamper protection]
  criticality: high
  documents: [endpoint-policy]
  evidence: [Update and scan settings, Anti-malware logs]
  fix: Turn on automatic updates, removable media scanning and tamper protection.
  questions:
    - How often must virus scans run?
    - Can users turn off antivirus?
    - Must USB sticks be scanned?
    - Do virus definitions have to update by themselves?
  keywords: [signatures, on-access scanning]
  related: ["iso-27001:A.8.7", "soc-2:CC6.8", "nist-csf:DE.CM-09"]

- id: "5.4"
  title: Protection against phishing
  theme: vulnerabilities
  requirement: >-
    Processes and automated mechanisms must detect phishing and protect personnel from it (5.4.1). Awareness training
    alone does not meet this.
  points:
    - { ref: "5.4.1", text: "DMARC, SPF, DKIM and link scanning are suggested ways to do it; none is compulsory by name." }
  elements:
    - label: Automated phishing defences
      wording: Incoming email is filtered automatically for phishing, spoofed senders and malicious links.
      cues: [anti-phishing, email filtering, DMARC, SPF, email gateway]
  criticality: medium
  documents: [endpoint-policy]
  evidence: [Mail filter settings, Reports of blocked messages]
  fix: Enable link and attachment filtering and sender authentication.
  questions:
    - Do we need technical controls against phishing?
    - Is DMARC mandatory?
    - Is training enough to stop fake emails?
    - How do we block spoofed senders?
  keywords: [spam filter]
  related: ["iso-27001:A.8.7", "iso-27001:A.8.23"]

- id: "6.1"
  title: Procedures and roles for secure systems and software
  theme: vulnerabilities
  requirement: >-
    Policies and procedures for secure development, patching and change must be written down, current, followed and
    known (6.1.1), with responsibilities assigned and understood (6.1.2).
  elements:
    - label: Owner of secure development
      wording: "[Role] is responsible for secure development and keeps its procedures current."
      cues: [developers responsible, engineering responsible, development procedures, development roles]
  criticality: low
  documents: [secure-development-policy]
  evidence: [Development procedures, Responsibility matrix for development and patching]
  fix: Assign owners for code security, patching and change approval.
  questions:
    - Who is accountable for software security?
    - Must our development process be written down?
    - What governance does Requirement 6 expect?
    - No team owns patching, is that a gap?
  keywords: [Requirement 6]
  related: ["iso-27001:A.5.37"]

- id: "6.2"
  title: Developing software securely
  theme: vulnerabilities
  requirement: >-
    Bespoke and custom software must be developed to secure development standards and reviewed for vulnerabilities
    before release. Developers need software security training at least once every 12 months (6.2.2).
  points:
    - { ref: "6.2.3.1", text: "A manual code review is done by a knowledgeable person other than the author, and management approves it before release." }
    - { ref: "6.2.4", text: "Engineering techniques must counter injection, attacks on data structures, cryptography, business logic and access control, and known high-risk vulnerabilities." }
  elements:
    - label: Secure coding
      wording: Software is developed to secure coding standards that prevent common attacks such as injection.
      cues: [secure coding, OWASP, injection, secure development]
    - label: Review before release
      wording: Code is reviewed for vulnerabilities by someone other than its author, or by tools, before release.
      cues: [code review, peer review, pull request, static analysis]
    - label: Yearly developer training
      wording: Developers complete secure coding training at least every 12 months.
      limit: every 12 months
      cues: [developer training, secure coding training, developers trained]
  onlyIf: software is developed by or for the organisation
  criticality: high
  documents: [secure-development-policy]
  evidence: [Review records, Developer training records]
  fix: Require independent review before merge and train developers yearly.
  questions:
    - How often do developers need security training?
    - Can a developer review their own code?
    - Must we guard against SQL injection?
    - Is code review required before go-live?
  keywords: [SDLC, SAST, XSS]
  related: ["iso-27001:A.8.25", "iso-27001:A.8.28", "nist-csf:PR.PS-06", "soc-2:CC8.1"]

- id: "6.3"
  title: Finding vulnerabilities and patching
  theme: vulnerabilities
  requirement: >-
    Patches for critical vulnerabilities must be installed within one month of release, and others within a time that
    you set by risk (6.3.3). New vulnerabilities must be tracked from recognised sources and ranked (6.3.1).
  points:
    - { ref: "6.3.2", text: "Keep an inventory of bespoke and custom software and the third-party components inside it." }
    - { ref: "6.3.3", text: "Version 4.0.1 limits the one-month deadline to critical vulnerabilities; version 4.0 had also applied it to high ones." }
  elements:
    - label: Critical patches within a month
      wording: Critical security patches are installed within one month of release.
      limit: within 1 month
      cues: [critical patches, patch month, patch 30 days, security updates]
    - label: Tracking and ranking
      wording: We monitor industry sources for new vulnerabilities and give each a risk ranking.
      cues: [risk ranking, CVSS, advisories, vulnerability severity]
  criticality: critical
  documents: [vulnerability-management-policy]
  mandatory: [Inventory of custom software and its components]
  evidence: [Patch reports with dates, Component inventory]
  fix: Set a one-month limit for critical patches and report overdue ones.
  questions:
    - How quickly must critical patches be applied?
    - Do we need an SBOM?
    - How should new CVEs be ranked?
    - Is there a deadline for medium severity updates?
  keywords: [patch management, "30 days", open source libraries]
  related: ["iso-27001:A.8.8", "nist-csf:ID.RA-01", "nist-csf:PR.PS-02", "soc-2:CC7.1"]

- id: "6.4"
  title: Public web applications and payment page scripts
  theme: vulnerabilities
  requirement: >-
    Public-facing web applications need an automated solution, such as a web application firewall, that continually
    detects and prevents web attacks (6.4.2). Each script on a payment page must be authorised, checked for integrity
    and listed with a written justification (6.4.3).
  points:
    - { ref: "6.4.1", text: "The option of reviewing the application every 12 months and after significant changes instead was superseded by 6.4.2 after 31 March 2025." }
    - { ref: "6.4.2", text: "The solution must be current, keep logs, and either block attacks or raise alerts that are investigated immediately." }
  elements:
    - label: Automated web protection
      wording: A web application firewall protects all public-facing web applications.
      cues: [web application firewall, WAF, web-based attacks]
    - label: Script control
      wording: Payment page scripts are inventoried, justified, authorised and checked for integrity.
      cues: [payment page scripts, script inventory, content security policy, subresource integrity]
  onlyIf: the organisation runs public-facing web applications or payment pages
  criticality: high
  documents: [secure-development-policy, network-security-policy]
  evidence: [WAF settings and logs, Script inventory]
  fix: Put a WAF in blocking mode and list every checkout script with its reason.
  questions:
    - Is a WAF mandatory?
    - Can we run analytics JavaScript on the checkout?
    - Do we need a list of third-party scripts?
    - How must our online shop be shielded from attacks?
  keywords: [CSP, SRI, tag manager, e-commerce]
  related: ["iso-27001:A.8.26", "nist-csf:PR.PS-05"]

- id: "6.5"
  title: Managing changes and test environments
  theme: vulnerabilities
  requirement: >-
    Each production change needs a recorded reason, a security impact assessment, approval, testing and a way back to a
    secure state (6.5.1). Pre-production must be separated from production by access controls (6.5.3).
  points:
    - { ref: "6.5.2", text: "After a significant change, confirm that all applicable requirements are in place and update the documentation." }
    - { ref: "6.5.4", text: "Production and pre-production roles are separated so that only reviewed, approved changes are deployed." }
    - { ref: "6.5.5", text: "Live card numbers may not be used in test or development unless that environment is part of the cardholder data environment and fully protected." }
    - { ref: "6.5.6", text: "Test data and test accounts are removed before a system goes live." }
  elements:
    - label: Controlled changes
      wording: Production changes are documented, assessed for security impact, tested and approved, with a rollback plan.
      cues: [change approved, change request, rollback, back-out, change control]
    - label: Separate test environment
      wording: Test environments are separate from production and hold no live card numbers.
      cues: [separate production, test data, live PAN, test environment]
  criticality: high
  documents: [change-management-policy, secure-development-policy]
  evidence: [Change tickets, Test data samples]
  fix: Add impact, approval, test and rollback fields to every change ticket.
  questions:
    - Can we test with real card numbers?
    - What must a change ticket contain?
    - Can developers deploy straight to production?
    - What has to be rechecked after a major change?
  keywords: [staging, CAB]
  related: ["iso-27001:A.8.32", "iso-27001:A.8.31", "nist-csf:ID.RA-07", "soc-2:CC8.1"]
