- id: "164.310(a)(1)"
  title: Facility access controls
  theme: physical
  requirement: >-
    A covered entity or business associate must have policies and procedures that limit physical access to its
    electronic information systems and the buildings that house them, while letting authorized people in. Its four
    specifications are addressable: contingency operations, a facility security plan, access validation and maintenance
    records.
  elements:
    - label: Physical access is limited
      wording: Physical access to our facilities and to systems holding ePHI is restricted to authorized people.
      cues: [physical access, facility access, restricted areas, server room, badge access]
  criticality: high
  documents: [physical-security-policy]
  evidence:
    - List of people with access to secure areas
    - Site survey
  fix: Identify every room that houses ePHI systems and limit entry to a named list.
  questions:
    - What physical safeguards does our office need?
    - Does the server room have to be locked?
    - Has the organization analyzed the physical weaknesses of each site?
    - Is there an inventory of facilities, including data centers and wiring closets?
    - Has responsibility been assigned for correcting physical deficiencies?
    - Are there policies limiting who can enter areas that house systems?
  keywords: [building security, premises, data center, doors]
  related: ["iso-27001:A.7.1", "nist-csf:PR.AA-06", "soc-2:CC6.4", "pci-dss:9.2"]

- id: "164.310(a)(2)(i)"
  title: Facility access in contingency operations (addressable)
  theme: physical
  requirement: >-
    A covered entity or business associate needs procedures that let people into its facilities in an emergency to
    restore lost data under the disaster recovery and emergency mode plans. This specification is addressable: implement
    it if reasonable and appropriate, or else record why not and adopt an equivalent measure where that is reasonable
    and appropriate.
  elements:
    - label: Entry for recovery staff
      wording: In an emergency, named recovery personnel may enter the facility to restore data under the disaster recovery plan.
      cues: [emergency facility access, contingency operations, recovery personnel access, emergency entry]
  criticality: low
  documents: [physical-security-policy, continuity-plan]
  evidence:
    - Emergency entry list
    - Override key log
  fix: List who may enter each site in a disaster and how they get in if badge readers fail.
  questions:
    - Who may enter the building during a disaster?
    - The badge readers are dead and IT must reach the servers. What should be arranged?
    - Are there procedures for site entry to support data restoration?
    - Is there a list of personnel allowed in during recovery?
    - Does emergency entry cover the alternate site?
    - Are entries during an emergency recorded?
  keywords: [override key, re-entry, evacuation]
  related: ["iso-27001:A.5.29"]

- id: "164.310(a)(2)(ii)"
  title: Facility security plan (addressable)
  theme: physical
  requirement: >-
    A covered entity or business associate needs policies and procedures that protect its premises and equipment from
    unauthorized physical access, tampering and theft. This specification is addressable: implement it if reasonable and
    appropriate, or else record why not and adopt an equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Premises protected against intrusion and theft
      wording: We protect our premises and equipment from unauthorized entry, tampering and theft with [locks, alarms, cameras].
      cues: [locked doors, alarm, CCTV, security cameras, facility security, theft tampering]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - Facility security plan
    - Alarm and camera test records
  fix: Describe the locks, alarms and surveillance for each site and who maintains them.
  questions:
    - Do we need cameras or alarms?
    - How should we protect equipment from a break-in?
    - Is there a documented plan for securing each building?
    - Are locks, guards and surveillance adequate for the risk?
    - Does the plan cover space shared with other tenants?
    - Is someone responsible for reviewing the plan?
  keywords: [burglary, perimeter, guards, keys]
  related: ["iso-27001:A.7.3", "iso-27001:A.7.4", "soc-2:CC6.4"]

- id: "164.310(a)(2)(iii)"
  title: Access control and validation procedures (addressable)
  theme: physical
  requirement: >-
    A covered entity or business associate needs procedures to control and check each person's entry to facilities
    according to their role, including visitor control and control of access to software for testing and revision. This
    specification is addressable: implement it if reasonable and appropriate, or else record why not and adopt an
    equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Entry checked by role
      wording: Entry to secure areas is granted by role and verified by [badge or key].
      cues: [badge, key card, access card, identification badge, keys issued]
    - label: Visitors controlled
      wording: Visitors sign in and are escorted in areas where ePHI is accessible.
      cues: [visitor, escort, sign-in log, guests]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - Visitor logs
    - Badge permissions by role
  fix: Issue badges by role, and sign in and escort every visitor.
  questions:
    - Must visitors sign in and be escorted?
    - A repair technician wants into the server room. What do we check?
    - Is a person's identity validated before entry?
    - Are badges issued according to job function?
    - Are entry lists reviewed?
    - Is access to software for testing and revision controlled?
  keywords: [tailgating, reception, ID card]
  related: ["iso-27001:A.7.2", "nist-csf:PR.AA-06", "pci-dss:9.3"]

- id: "164.310(a)(2)(iv)"
  title: Maintenance records (addressable)
  theme: physical
  requirement: >-
    A covered entity or business associate needs to document repairs and changes to the security-related physical parts
    of a facility, such as hardware, walls, doors and locks. This specification is addressable: implement it if
    reasonable and appropriate, or else record why not and adopt an equivalent measure where that is reasonable and
    appropriate.
  elements:
    - label: Security repairs recorded
      wording: We record every repair or modification to doors, locks, walls and other security-related parts of the facility.
      cues: [maintenance records, repairs documented, repairs modifications, maintenance log, lock changes]
  criticality: low
  documents: [physical-security-policy]
  evidence:
    - Repair log
    - Locksmith work orders
  fix: Keep a log of security-related repairs with the date, the work and who approved it.
  questions:
    - Do we have to keep a record when locks are changed?
    - We are remodeling the records room. What must be written down?
    - Are repairs to doors, walls and hardware documented?
    - Who maintains the repair log?
    - Does the log show who authorized the work?
    - Are the landlord's security repairs captured?
  keywords: [rekey, renovation, work order]
  related: ["iso-27001:A.7.13"]

- id: "164.310(b)"
  title: Workstation use
  theme: physical
  requirement: >-
    A covered entity or business associate must set out, for each workstation or class of workstation that can reach
    electronic protected health information (ePHI), what it may be used for, how that work is to be done and what its
    physical surroundings must be like.
  points:
    - ref: "164.304"
      text: A workstation is any computing device such as a laptop or desktop, or one with similar functions, together with the electronic media kept near it.
  elements:
    - label: Permitted use defined
      wording: Workstations that access ePHI may be used only for authorized business purposes and in the manner this policy describes.
      cues: [workstation use, acceptable use, authorized purposes, personal use, unauthorized software]
    - label: Surroundings specified
      wording: Screens are placed so that unauthorized people cannot view ePHI, in the office and when working remotely.
      cues: [privacy screen, screen view, position monitor, public places, clear desk, unattended workstation]
  criticality: medium
  documents: [acceptable-use-policy, endpoint-policy]
  evidence:
    - Signed acceptable use rules
    - List of workstation classes
  fix: Write rules for each class of device covering allowed tasks, screen placement and remote work.
  questions:
    - Can staff work on patient records from home or on their own laptops?
    - Patients can see the reception monitor. Is that a problem?
    - Has the organization identified its types of computing device and what each is used for?
    - Are there procedures on how tasks should be performed on each class of device?
    - Have the risks of each device's surroundings been analyzed?
    - Are screens positioned to prevent casual viewing?
  keywords: [BYOD, telework, tablet, smartphone, shoulder surfing]
  related: ["iso-27001:A.5.10", "iso-27001:A.6.7", "iso-27001:A.7.7"]

- id: "164.310(c)"
  title: Workstation security
  theme: physical
  requirement: >-
    A covered entity or business associate must physically safeguard every workstation that can reach electronic
    protected health information (ePHI), so that only authorized users can use it.
  points:
    - text: The standard has no addressable part, and it covers laptops used off site as well as office desktops.
  elements:
    - label: Workstations physically protected
      wording: Workstations and laptops that access ePHI are kept in controlled areas or physically secured against theft and unauthorized use.
      cues: [cable lock, workstation security, laptop secured, physically secure, locked office, workstation physical]
  criticality: medium
  documents: [endpoint-policy, physical-security-policy]
  evidence:
    - Walk-through checklist
    - Device location list
  fix: Move or lock down any device that the public can reach, and set rules for laptops in transit.
  questions:
    - How must computers be protected from theft?
    - A doctor leaves his laptop in the car. What does the rule expect?
    - Have all ways of physically reaching workstations been identified?
    - Are any devices in public or unattended areas?
    - Has the risk of each kind of physical access been analyzed?
    - Are locks or secured rooms used to keep unauthorized people off devices?
  keywords: [kiosk, nursing station, stolen computer]
  related: ["iso-27001:A.7.8", "iso-27001:A.8.1", "soc-2:CC6.4"]

- id: "164.310(d)(1)"
  title: Device and media controls
  theme: physical
  requirement: >-
    A covered entity or business associate must have policies and procedures for hardware and electronic media holding
    electronic protected health information (ePHI) as they enter, leave and move around a facility. Disposal and media
    re-use are required; accountability and backup before a move are addressable.
  elements:
    - label: Movement of media is governed
      wording: Hardware and media containing ePHI may be brought in, moved or taken off site only under this procedure.
      cues: [removable media, media controls, USB, portable media, removal hardware, electronic media]
  criticality: high
  documents: [media-disposal-policy, asset-management-policy]
  evidence:
    - Media handling procedure
    - Approvals to remove equipment
  fix: Require approval for any device or medium with ePHI that enters or leaves a site.
  questions:
    - Can staff copy patient files to USB drives?
    - What rules apply when equipment leaves the building?
    - Are there procedures for receiving and removing hardware that holds ePHI?
    - Have all kinds of storage media in use been identified?
    - Is portable storage restricted?
    - Are staff trained in handling drives and tapes?
  keywords: [thumb drive, external disk, memory card]
  related: ["iso-27001:A.7.10", "nist-csf:ID.AM-08", "soc-2:CC6.7", "pci-dss:9.4"]

- id: "164.310(d)(2)(i)"
  title: Disposal (required)
  theme: physical
  requirement: >-
    A covered entity or business associate must have policies and procedures for the final disposal of electronic
    protected health information (ePHI) and of the hardware or media that stored it. This specification is required.
  points:
    - text: The rule names no destruction method; wiping, degaussing and shredding are the usual ones.
  elements:
    - label: Secure destruction
      wording: Before disposal, media containing ePHI are wiped or destroyed so that the data cannot be recovered, and the destruction is recorded.
      cues: [media disposal, destroy media, shred, degauss, certificate of destruction, securely wiped]
  criticality: high
  documents: [media-disposal-policy]
  evidence:
    - Certificates of destruction
    - Disposal log
  fix: Send all retired media through one wipe-or-destroy step and keep proof by serial number.
  questions:
    - How do we get rid of old computers and hard drives?
    - We are returning a leased copier with a disk inside. What must we do?
    - Is there a process for destroying data on retired equipment?
    - Is discarded ePHI made unrecoverable?
    - Is destruction documented?
    - Are recyclers' methods verified?
  keywords: [e-waste, SP 800-88, decommission]
  related: ["iso-27001:A.7.14", "iso-27001:A.8.10", "soc-2:CC6.5"]

- id: "164.310(d)(2)(ii)"
  title: Media re-use (required)
  theme: physical
  requirement: >-
    A covered entity or business associate must have procedures that remove electronic protected health information
    (ePHI) from electronic media before the media are used again. This specification is required.
  elements:
    - label: Wiping before re-use
      wording: All ePHI is securely erased from devices and media before they are reassigned or re-used.
      cues: [before reuse, re-use, sanitize media, overwrite, wiped reassigned]
  criticality: medium
  documents: [media-disposal-policy]
  evidence:
    - Wipe logs
    - Reissue checklist
  fix: Add a verified wipe to the checklist for reissuing, selling or donating a device.
  questions:
    - Can we give a used laptop to another employee or donate it?
    - Is deleting the files enough before a drive is reassigned?
    - Are there procedures for erasing media before they are used again?
    - Is the erasure verified?
    - Is someone responsible for sanitizing devices?
    - Are wipes recorded?
  keywords: [reimage, repurpose, factory reset]
  related: ["iso-27001:A.7.14", "soc-2:CC6.5"]

- id: "164.310(d)(2)(iii)"
  title: Accountability for hardware and media (addressable)
  theme: physical
  requirement: >-
    A covered entity or business associate needs a record of the movements of hardware and electronic media and of the
    person responsible for them. This specification is addressable: implement it if reasonable and appropriate, or else
    record why not and adopt an equivalent measure where that is reasonable and appropriate.
  elements:
    - label: Movements and custodians recorded
      wording: We keep an inventory that records the location, movements and responsible person of all hardware and media holding ePHI.
      cues: [asset inventory, chain of custody, record movement, asset tag, track devices, hardware inventory]
  criticality: medium
  documents: [asset-management-policy, media-disposal-policy]
  evidence:
    - Asset register with custodians
    - Check-out log
  fix: Tag each device and record who holds it whenever it moves.
  questions:
    - Do we need to track who has each laptop?
    - A backup tape is missing and nobody knows who had it. What record was due?
    - Is a record kept of hardware and media movements?
    - Is a named person responsible for each item?
    - Is equipment signed out when taken off site?
    - Is the inventory reconciled?
  keywords: [custodian, serial number, sign-out]
  related: ["iso-27001:A.5.9", "nist-csf:ID.AM-01"]

- id: "164.310(d)(2)(iv)"
  title: Backup before moving equipment (addressable)
  theme: physical
  requirement: >-
    Before equipment is moved, a covered entity or business associate needs to make an exact, retrievable copy of the
    electronic protected health information (ePHI) on it where one is needed. This specification is addressable:
    implement it if reasonable and appropriate, or else record why not and adopt an equivalent measure where that is
    reasonable and appropriate.
  elements:
    - label: Copy made before a move
      wording: We make a retrievable, exact copy of ePHI before moving the equipment that stores it.
      cues: [backup before moving, copy before movement, backup relocation, equipment moved]
  criticality: low
  documents: [backup-policy, media-disposal-policy]
  evidence:
    - Move checklist
    - Backup confirmation for the last move
  fix: Make a verified backup the first step of any equipment move.
  questions:
    - Do we need a backup before relocating a server?
    - We are moving offices. What about the data on our machines?
    - Is an exact copy made before equipment is moved?
    - Who confirms that the copy can be retrieved?
    - Would data be available if a device were damaged in transit?
    - Is a copy taken before a machine goes for repair?
  keywords: [relocation, office move, shipping]
  related: ["iso-27001:A.8.13"]
