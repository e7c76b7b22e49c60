- id: "1.1"
  title: Procedures and roles for network security
  theme: network
  requirement: >-
    The policies and procedures for firewalls and other network security controls must be written down, current,
    followed and known to those they affect (1.1.1), with each task given to a role that understands it (1.1.2).
  elements:
    - label: Owner of network security tasks
      wording: "[Role] is responsible for managing firewalls and keeps the network security procedures current."
      cues: [network administrator responsible, network team, firewall owner, firewall procedures]
  criticality: low
  documents: [network-security-policy]
  evidence: [Firewall procedures with a review date, Responsibility matrix for network tasks]
  fix: Name who maintains firewalls and routers, and date their procedures.
  questions:
    - Who should be in charge of our firewalls?
    - Does firewall administration need a written procedure?
    - What governance does Requirement 1 expect?
    - Our network engineer works from memory, is that a finding?
  keywords: [Requirement 1, RACI]
  related: ["iso-27001:A.5.37"]

- id: "1.2"
  title: Configuring and reviewing firewalls
  theme: network
  requirement: >-
    Firewalls and other network security controls must follow a defined ruleset standard, and their configurations must
    be reviewed at least once every six months. Changes go through change control, and diagrams of the network and of
    card data flows stay accurate.
  points:
    - { ref: "1.2.3", text: "A network diagram must show every connection between the cardholder data environment and other networks, wireless included." }
    - { ref: "1.2.4", text: "A data-flow diagram must trace account data through all systems and networks and be updated when they change." }
    - { ref: "1.2.5", text: "Each permitted service, protocol and port needs approval and a business reason; insecure ones also need added safeguards (1.2.6)." }
    - { ref: "1.2.7", text: "Firewall rules and other network control configurations are reviewed at least once every six months." }
    - { ref: "1.2.8", text: "Configuration files must be protected and match what is actually running." }
  elements:
    - label: Six-monthly rule review
      wording: Firewall and router rule sets are reviewed at least every six months.
      limit: every 6 months
      cues: [rule review, ruleset reviewed, firewall six months, firewall review]
    - label: Approved ports and changes
      wording: Every firewall change and every allowed port, protocol and service is approved with a business justification.
      cues: [business justification, approved ports, firewall change, allowed protocols]
    - label: Current diagrams
      wording: We maintain a current network diagram and a diagram of cardholder data flows.
      cues: [network diagram, data flow diagram, topology]
  criticality: high
  documents: [network-security-policy]
  mandatory: [Network diagram, Account data-flow diagram, Ruleset configuration standards]
  evidence: [The last two rule reviews, Dated diagrams, Firewall change tickets]
  fix: Schedule a rule review every six months and record a reason for each open port.
  questions:
    - How often must firewall rules be reviewed?
    - Do we need a diagram of where card data travels?
    - Must every open port be justified?
    - Who approves a new firewall rule?
  keywords: [NSC, security groups, ACL, router]
  related: ["iso-27001:A.8.20", "nist-csf:PR.IR-01", "nist-csf:ID.AM-03", "soc-2:CC6.6"]

- id: "1.3"
  title: Traffic into and out of the card environment
  theme: network
  requirement: >-
    Only necessary traffic may enter (1.3.1) or leave (1.3.2) the cardholder data environment, and everything else must
    be explicitly denied.
  points:
    - { ref: "1.3.3", text: "Network controls must sit between every wireless network and the cardholder data environment, denying wireless traffic unless it has an authorised business purpose." }
  elements:
    - label: Default deny in both directions
      wording: Inbound and outbound traffic of the cardholder data environment is limited to what is necessary; all other traffic is denied.
      cues: [deny all, default deny, inbound outbound, traffic restricted]
    - label: Wireless kept apart
      wording: A firewall separates all wireless networks from the cardholder data environment.
      cues: [wireless firewall, wireless segregated, guest network, wireless separate]
  criticality: critical
  documents: [network-security-policy]
  evidence: [Rule sets ending in a deny rule, Diagram showing wireless separation]
  fix: Replace any-to-any rules with named flows and end each rule set with a deny.
  questions:
    - Can payment servers have open internet access?
    - Do we have to filter outbound connections?
    - Can guest Wi-Fi share a network with the tills?
    - Is an allow-any rule acceptable?
  keywords: [egress filtering, ingress, CDE]
  related: ["iso-27001:A.8.22", "nist-csf:PR.IR-01", "soc-2:CC6.6"]

- id: "1.4"
  title: The boundary with untrusted networks
  theme: network
  requirement: >-
    Network security controls must stand between trusted and untrusted networks. Inbound traffic may only reach
    authorised public services or answer a connection opened from inside.
  points:
    - { ref: "1.4.3", text: "Packets with forged source addresses must be detected and blocked." }
    - { ref: "1.4.4", text: "Systems that store cardholder data must not be directly reachable from the internet or another untrusted network." }
    - { ref: "1.4.5", text: "Internal IP addresses and routing details are disclosed only to authorised parties." }
  elements:
    - label: Perimeter control
      wording: Firewalls at each internet connection limit inbound traffic to authorised public services in the DMZ.
      cues: [DMZ, perimeter firewall, untrusted network, stateful inspection]
    - label: Card data not exposed
      wording: Systems that store cardholder data sit in an internal zone with no direct access from the internet.
      cues: [internal zone, direct public access, directly accessible, private subnet]
  criticality: high
  documents: [network-security-policy]
  evidence: [Perimeter configuration, Diagram locating card databases]
  fix: Move card data stores to an internal zone behind the perimeter.
  questions:
    - Can the card database be reachable from the internet?
    - Do we need a DMZ?
    - Is anti-spoofing required?
    - Must private IP addresses be hidden?
  keywords: [NAT, demilitarised zone]
  related: ["iso-27001:A.8.20", "nist-csf:PR.IR-01", "soc-2:CC6.6"]

- id: "1.5"
  title: Devices that reach both the internet and the card environment
  theme: network
  requirement: >-
    Company or personal devices that connect both to untrusted networks and to the cardholder data environment need
    running security controls that block network threats (1.5.1). Users may not alter them unless management authorises
    it case by case for a limited time.
  elements:
    - label: Host protection that stays on
      wording: Laptops that connect to both the internet and the cardholder data environment run a personal firewall that users cannot disable.
      cues: [personal firewall, host firewall, endpoint protection, local firewall]
  criticality: medium
  documents: [endpoint-policy, remote-work-policy]
  evidence: [Device management settings, Approved temporary exceptions]
  fix: Enforce a locked host firewall on every laptop that can reach card systems.
  questions:
    - Do laptops need a personal firewall?
    - Can staff reach payment systems from their own computer?
    - May a user switch off the host firewall?
    - What protects an admin working from hotel Wi-Fi?
  keywords: [BYOD, split tunnelling]
  related: ["iso-27001:A.8.1", "iso-27001:A.6.7"]

- id: "2.1"
  title: Procedures and roles for secure configuration
  theme: network
  requirement: >-
    Policies and procedures for building systems securely must be written down, current, followed and known (2.1.1), and
    the hardening tasks assigned to roles that understand them (2.1.2).
  elements:
    - label: Owner of hardening tasks
      wording: "[Role] is responsible for system hardening and keeps the configuration procedures current."
      cues: [responsible configuration, responsible hardening, system administrators responsible, build procedure]
  criticality: low
  documents: [endpoint-policy]
  evidence: [Build procedures, Responsibility matrix for hardening]
  fix: Assign an owner to each platform's build procedure.
  questions:
    - Who owns server hardening?
    - Must our build process be written down?
    - What governance does Requirement 2 expect?
    - Nobody maintains our build guide, is that a gap?
  keywords: [Requirement 2]
  related: ["iso-27001:A.5.37"]

- id: "2.2"
  title: Hardening systems and removing defaults
  theme: network
  requirement: >-
    Every system component must be built to a configuration standard that follows industry or vendor hardening guidance
    (2.2.1). Vendor default accounts must have their password changed, or be removed or disabled if unused (2.2.2).
  points:
    - { ref: "2.2.3", text: "Primary functions with different security needs go on separate components, are isolated from each other, or are all secured to the highest level needed." }
    - { ref: "2.2.4", text: "Unneeded services, protocols and functions must be removed or disabled; any insecure one that stays needs a justification and added safeguards (2.2.5)." }
    - { ref: "2.2.7", text: "All administrative access other than at the console must use strong encryption." }
  elements:
    - label: Hardening standards
      wording: Systems are built to documented hardening standards, with unnecessary services disabled.
      cues: [hardening, configuration standard, CIS benchmark, unnecessary services, baseline]
    - label: Defaults changed
      wording: Vendor default passwords are changed and unused default accounts removed before a system goes live.
      cues: [vendor default, default password, default account]
    - label: Encrypted administration
      wording: All non-console administrative access is encrypted.
      cues: [non-console, SSH, telnet, administrative access encrypted]
  criticality: critical
  documents: [endpoint-policy, network-security-policy]
  mandatory: [System configuration standards]
  evidence: [Standards for each platform, Configuration scan results]
  fix: Adopt a hardening benchmark for each platform and check it before go-live.
  questions:
    - Do we have to change factory passwords?
    - Which hardening benchmark should servers follow?
    - Is Telnet allowed for administration?
    - Can the web server and database share a machine?
  keywords: [CIS, golden image, admin/admin]
  related: ["iso-27001:A.8.9", "nist-csf:PR.PS-01", "soc-2:CC7.1"]

- id: "2.3"
  title: Secure wireless settings
  theme: network
  requirement: >-
    Wireless networks that connect to the cardholder data environment or carry account data must have vendor defaults,
    such as keys, passwords and SNMP strings, changed at installation or confirmed secure (2.3.1).
  points:
    - { ref: "2.3.2", text: "Wireless keys must be changed when someone who knows them leaves the company or the role, and whenever compromise is known or suspected." }
  elements:
    - label: Wireless defaults and keys changed
      wording: Wireless default keys and passwords are changed at installation, and keys are changed when someone who knows them leaves.
      cues: [wireless default, wireless key, SNMP community, Wi-Fi password]
  onlyIf: a wireless network connects to the cardholder data environment or carries account data
  criticality: medium
  documents: [network-security-policy]
  evidence: [Access point settings, Key change records]
  fix: Add a Wi-Fi key change to the leaver checklist.
  questions:
    - When must the Wi-Fi key be changed?
    - Can an access point keep its factory settings?
    - An engineer who knew the wireless passphrase left, what now?
    - Are default SNMP strings allowed on access points?
  keywords: [WPA2, WPA3, pre-shared key]
  related: ["iso-27001:A.8.20", "nist-csf:PR.PS-01"]
