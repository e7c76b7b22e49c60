- id: A.7.1
  title: Physical security perimeters
  theme: physical
  requirement: >-
    Define the physical boundaries around areas that hold information and equipment, and make them strong enough for
    what is inside: walls, locked doors, windows and fences.
  points:
    - text:
        A company with no premises can justify excluding some physical controls, but still has to address its hosting
        providers' sites as a supplier matter and its equipment off site.
  elements:
    - label: Perimeters defined and protected
      wording: Areas holding sensitive information are enclosed by defined perimeters with solid walls and locked doors.
      cues: [physical perimeter, security perimeter, security zones, locked doors, fence, physical barriers]
  criticality: high
  documents: [physical-security-policy]
  evidence:
    - Floor plan showing zones
    - Site inspection record
  fix: Mark public, office and restricted zones on a floor plan and fix weak points in each boundary.
  questions:
    - How do we define security zones in our building?
    - Do physical controls apply if we have no office?
    - Where is our boundary in a shared building?
    - Do we need fences or reinforced doors?
  keywords: [building security, site boundary, floor plan, shared office]
  related: [nist-csf:PR.AA-06, soc-2:CC6.4, pci-dss:9.2, hipaa:164.310(a)(1)]

- id: A.7.2
  title: Physical entry
  theme: physical
  requirement: >-
    Control the entrances to secure areas so that only authorised people get in. That covers staff badges and keys,
    visitors, and delivery and loading points.
  points:
    - text: Biometrics and guards are not required, and no retention period is set for visitor logs.
  elements:
    - label: Entry restricted
      wording: Entry to offices and secure areas is limited to authorised people by [badge, key or code] and is logged.
      cues: [badge, access card, key card, keycard, entry control, physical access, fob]
    - label: Visitors controlled
      wording: Visitors sign in, wear a pass and are escorted at all times.
      cues: [visitor, escorted, sign in reception, guest, visitor log]
  criticality: high
  documents: [physical-security-policy]
  evidence:
    - Badge holder list and its review
    - Visitor log
  fix: Issue individual badges, review who holds them, and sign in and escort visitors.
  questions:
    - Do visitors have to sign in and be escorted?
    - Who may enter the server room?
    - How do we stop tailgating?
    - How should deliveries be received securely?
  keywords: [door access, reception, turnstile, loading bay, keys]
  related: [nist-csf:PR.AA-06, pci-dss:9.3, soc-2:CC6.4, hipaa:164.310(a)(1)]

- id: A.7.3
  title: Securing offices, rooms and facilities
  theme: physical
  requirement: >-
    Design physical protection into offices, rooms and facilities. Keep critical rooms away from public access, avoid
    advertising their purpose, and stop confidential work from being seen or heard from outside.
  elements:
    - label: Rooms secured
      wording: Offices and server rooms are locked when unattended and arranged so that sensitive work cannot be seen or
        overheard.
      cues: [offices locked, rooms locked, server room, secure offices, lockable, overheard]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - Walk-through report
    - List of sensitive rooms and their protection
  fix: Walk each site, lock sensitive rooms, and remove signs and sight lines that expose them.
  questions:
    - Must the comms room be kept locked?
    - Can passers-by see or hear confidential work in our office?
    - Should the server room have a sign on the door?
    - How do we secure meeting rooms and HR offices?
  keywords: [blinds, soundproofing, signage, office layout]
  related: [nist-csf:PR.AA-06, soc-2:CC6.4, hipaa:164.310(a)(1)]

- id: A.7.4
  title: Physical security monitoring
  theme: physical
  requirement: >-
    Watch your premises continuously for unauthorised entry, using means such as intruder alarms, cameras or guards.
  points:
    - text: Physical security monitoring is one of the 11 controls new in 2022.
    - text: CCTV is not compulsory and no retention period is set for footage; any recording must respect privacy and
        employment law.
  elements:
    - label: Premises monitored
      wording: Premises are monitored at all times by [CCTV, intruder alarms or guards], and alerts are followed up.
      cues: [CCTV, surveillance, intruder alarm, security cameras, security guards, motion detectors, alarm system]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - Camera and alarm coverage plan
    - Alarm test and response records
  fix: Cover entrances and critical rooms with alarms or cameras and name who responds out of hours.
  questions:
    - Is CCTV mandatory?
    - How long must camera footage be kept?
    - How would we detect a break-in at night?
    - Can we rely on the landlord's guards and alarms?
  keywords: [video surveillance, burglar alarm, patrols]
  related: [nist-csf:DE.CM-02, pci-dss:9.2, soc-2:CC6.4]

- id: A.7.5
  title: Protecting against physical and environmental threats
  theme: physical
  requirement: >-
    Assess and protect against physical threats to your sites, whether natural or human, such as fire, flood, storms,
    earthquakes and unrest.
  points:
    - text: No particular fire suppression system is prescribed; measures follow from each site's risk assessment.
  elements:
    - label: Hazards guarded against
      wording: Facilities are protected against fire, flood and other hazards by [detection and suppression measures].
      cues:
        [
          fire suppression,
          smoke detectors,
          flood,
          natural disaster,
          environmental threats,
          fire extinguisher,
          water leak,
        ]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - Site hazard assessment
    - Test records of fire and leak detection
  fix: Assess each site's hazards, then install and test detection and suppression where equipment is kept.
  questions:
    - How do we protect equipment from fire and flood?
    - Does the server room need fire suppression?
    - Do we have to assess natural disasters?
    - Our servers are in a basement; is that a risk?
  keywords: [earthquake, lightning, sprinklers, civil unrest]
  related: [nist-csf:PR.IR-02, soc-2:A1.2]

- id: A.7.6
  title: Working in secure areas
  theme: physical
  requirement: >-
    Set rules for how people behave inside secure areas, such as no unsupervised work, no cameras without permission,
    and locking the area when it is empty.
  points:
    - text: The control applies only to areas that you have designated as secure, such as a data hall or archive.
  elements:
    - label: Rules for secure areas
      wording: Work in secure areas is supervised, and photography and recording are prohibited without authorisation.
      cues: [secure areas, restricted areas, photography, recording equipment, unsupervised work]
  onlyIf: the organisation has designated secure areas
  criticality: low
  documents: [physical-security-policy]
  evidence:
    - Posted secure area rules
    - Supervision records for outside engineers
  fix: Write and display conduct rules for each secure area and brief everyone who has entry.
  questions:
    - Are phones and cameras allowed in the data centre?
    - May a contractor work alone in the server room?
    - What conduct rules apply inside a restricted area?
    - Must empty secure rooms be checked?
  keywords: [lone working, data hall, no photography]
  related: [nist-csf:PR.AA-06, pci-dss:9.3, soc-2:CC6.4]

- id: A.7.7
  title: Clear desk and clear screen
  theme: physical
  requirement: >-
    Set and enforce rules for putting away papers and removable media and for locking screens when people step away.
  points:
    - text: No screen lock timeout is fixed; 5 to 15 minutes is a common choice.
    - text: The rules should also cover printers, whiteboards and home offices.
  elements:
    - label: Clear desk
      wording: Sensitive papers and media are locked away when a desk is unattended and collected promptly from printers.
      cues: [clear desk, clean desk, locked away, locked drawer, printer, whiteboard]
    - label: Clear screen
      wording: Screens are locked when unattended and lock automatically after [number] minutes.
      accepted: at most 30 minutes
      cues: [screen lock, clear screen, lock computer, screensaver, lock workstation, lock unattended]
  criticality: medium
  documents: [acceptable-use-policy, physical-security-policy]
  evidence:
    - Enforced screen lock setting
    - Desk check results
  fix: Enforce automatic screen locking, provide lockable storage and do occasional desk checks.
  questions:
    - After how many minutes must a screen lock?
    - Do we need a clean desk policy?
    - Can staff leave papers out overnight?
    - What about printouts left on the printer?
  keywords: [clean desk, sticky notes, idle timeout, screensaver]
  related: [hipaa:164.310(b), hipaa:164.310(c), pci-dss:8.2]

- id: A.7.8
  title: Equipment siting and protection
  theme: physical
  requirement: >-
    Place equipment where it is safe from damage, interference and prying eyes, and keep its surroundings within safe
    conditions.
  elements:
    - label: Equipment safely placed
      wording: Equipment is sited in locked racks or protected positions, with temperature and humidity controlled.
      cues:
        [
          equipment sited,
          equipment located,
          locked racks,
          temperature humidity,
          equipment positioned,
          equipment protected,
        ]
  criticality: low
  documents: [physical-security-policy]
  evidence:
    - Inspection of equipment locations
    - Temperature and humidity readings
  fix: Move servers and network gear into locked, ventilated racks and turn sensitive screens away from public view.
  questions:
    - Where should servers and network gear be placed?
    - Is a server under a desk acceptable?
    - Must we monitor server room temperature?
    - Can reception screens face visitors?
  keywords: [rack, cabinet, dust, food and drink, placement]
  related: [nist-csf:PR.IR-02, hipaa:164.310(c), soc-2:A1.2]

- id: A.7.9
  title: Security of assets off-premises
  theme: physical
  requirement: >-
    Protect equipment and media whenever they are outside your premises, whether carried by staff or installed
    elsewhere, against theft, loss, damage and snooping.
  points:
    - text: Personally owned devices used for work are included, as is fixed equipment at outside sites, such as kiosks.
  elements:
    - label: Off-site assets protected
      wording: Equipment taken off site must not be left unattended in public places or vehicles and is kept secure when
        travelling.
      cues: [off-site equipment, off premises, unattended vehicle, travelling, traveling, left unattended, hand luggage]
  criticality: medium
  documents: [remote-work-policy, asset-management-policy]
  evidence:
    - Travel rules
    - Records of equipment issued for off-site use
  fix: Publish rules for carrying equipment and enable location and remote wipe on portable devices.
  questions:
    - Can a laptop be left in a car?
    - How should staff protect devices when travelling?
    - Do we need approval to take equipment out of the office?
    - How do we secure kit installed at a customer's site?
  keywords: [stolen laptop, hotel, airport, business trip]
  related: [nist-csf:PR.DS-01, hipaa:164.310(d)(1), soc-2:CC6.7]

- id: A.7.10
  title: Storage media
  theme: physical
  requirement: >-
    Manage storage media from purchase through use and transport to disposal, according to the classification of what
    they hold. Paper counts, as do USB drives, disks and tapes.
  points:
    - text: USB drives are not banned; guidance is to enable them only where there is a business reason and to encrypt
        sensitive content.
  elements:
    - label: Use and transport controlled
      wording: Removable media may be used only with approval and must be encrypted and stored and transported securely.
      cues: [removable media, USB, external drive, portable storage, media transport, flash drive]
    - label: Media disposed of securely
      wording: Media that are no longer needed are shredded or securely erased, and the disposal is recorded.
      cues: [shred, media disposal, media destroyed, media sanitization, degauss]
  criticality: medium
  documents: [media-disposal-policy, asset-management-policy]
  evidence:
    - USB control settings
    - Media transport and disposal logs
  fix: Block removable media by default, encrypt approved drives and log their movement and disposal.
  questions:
    - Are USB sticks allowed?
    - How should we ship backup tapes or disks?
    - Do paper files have to be shredded?
    - Must external drives be encrypted?
  keywords: [thumb drive, SD card, tapes, confidential waste]
  related: [pci-dss:9.4, hipaa:164.310(d)(1), soc-2:CC6.7, nist-csf:PR.DS-01]

- id: A.7.11
  title: Supporting utilities
  theme: physical
  requirement: >-
    Protect IT facilities from failures of power, cooling, telecommunications and other utilities, and inspect and test
    that protection.
  points:
    - text: A generator or UPS is not compulsory; the need depends on how much downtime you can tolerate.
  elements:
    - label: Utility failures covered
      wording: Critical equipment is protected from power and cooling failures by [UPS and generator], tested [frequency].
      accepted: every 12 months
      cues: [uninterruptible power, generator, power failure, backup power, air conditioning, HVAC, power supply]
  criticality: medium
  documents: [physical-security-policy]
  evidence:
    - UPS and generator test records
    - Cooling service reports
  fix: Put critical equipment on backup power, alarm the cooling and test both under load.
  questions:
    - Do we need a UPS or generator?
    - What happens to our servers in a power cut?
    - How often should backup power be tested?
    - What if the air conditioning fails?
  keywords: [UPS, blackout, electricity, HVAC]
  related: [nist-csf:PR.IR-02, soc-2:A1.2]

- id: A.7.12
  title: Cabling security
  theme: physical
  requirement: >-
    Protect power and data cables from being tapped, disturbed or damaged, for example with conduits, locked patch
    panels and separation of power from data lines.
  elements:
    - label: Cables protected
      wording: Power and network cabling runs in protected conduits, and patch panels are locked and labelled.
      cues: [cabling, cables, conduit, patch panel, wiring closet]
  criticality: low
  documents: [physical-security-policy]
  evidence:
    - Cabling diagram
    - Inspection of risers and patch cabinets
  fix: Lock patch cabinets, enclose exposed runs and label both ends of each cable.
  questions:
    - How do we protect network cables from tapping or damage?
    - Must patch panels be locked?
    - Should power and data lines run separately?
    - Does wiring matter in a rented office?
  keywords: [fibre, trunking, wiretap, network sockets]
  related: [nist-csf:PR.IR-02, pci-dss:9.2]

- id: A.7.13
  title: Equipment maintenance
  theme: physical
  requirement: >-
    Service equipment properly so that the information on it stays available, intact and confidential. Follow the
    maker's schedule, use authorised people and record faults and repairs.
  points:
    - text: Before equipment goes out for repair, remove or protect its data, and check it for tampering when it returns.
  elements:
    - label: Equipment maintained
      wording: Equipment is serviced by authorised personnel to the manufacturer's schedule, and maintenance is recorded.
      cues:
        [
          equipment maintenance,
          serviced,
          maintenance records,
          repair,
          preventive maintenance,
          manufacturer recommendations,
        ]
  criticality: low
  documents: [physical-security-policy, asset-management-policy]
  evidence:
    - Maintenance schedule and logs
    - Repair records showing how data was protected
  fix: Keep a service schedule and a rule for protecting data during repairs.
  questions:
    - Do we need hardware servicing records?
    - What should we do before sending a laptop for repair?
    - Must outside technicians be supervised?
    - How often should hardware be serviced?
  keywords: [warranty, RMA, servicing, technician]
  related: [nist-csf:PR.PS-03, nist-csf:ID.AM-08, hipaa:164.310(a)(1)]

- id: A.7.14
  title: Secure disposal or re-use of equipment
  theme: physical
  requirement: >-
    Before equipment is thrown away, sold or reissued, verify that sensitive data and licensed software on it have been
    removed or securely overwritten.
  points:
    - text: Ordinary deletion or a quick format is not enough, but no wiping standard or number of passes is prescribed;
        overwriting, cryptographic erasure and destruction are all used.
    - text: Printers, phones and network devices hold storage too.
  elements:
    - label: Data removed first
      wording: Storage in equipment is securely wiped or physically destroyed before disposal or reuse.
      cues: [securely wiped, sanitize, sanitise, physically destroyed, overwritten, disposal reuse, degauss]
    - label: Removal verified
      wording: Each disposal is verified and recorded, with a certificate of destruction from any contractor.
      cues: [certificate of destruction, disposal record, disposal log, verify wipe, destruction certificate]
  criticality: high
  documents: [media-disposal-policy, asset-management-policy]
  evidence:
    - Destruction certificates matched to serial numbers
    - Wipe logs
  fix: Require a verified wipe or destruction, recorded by serial number, before any device leaves or is reissued.
  questions:
    - How do we get rid of old laptops and hard drives?
    - Can we sell or donate used computers?
    - Do we need a certificate of destruction?
    - Is a factory reset enough before reissuing a device?
  keywords: [e-waste, ITAD, decommissioning, NIST 800-88, recycling]
  related: [soc-2:CC6.5, hipaa:164.310(d)(1), pci-dss:9.4, nist-csf:ID.AM-08]
