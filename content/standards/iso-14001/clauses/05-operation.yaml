- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Set operating criteria and control the processes linked to your significant aspects and obligations, including
    changes and outsourced work. From a life cycle perspective, address the environment in design and purchasing,
    tell suppliers and contractors your requirements, and consider giving information on transport, use and disposal.
  elements:
    - label: Operations controlled
      wording: >-
        We control waste, emissions, discharges and chemical storage under [procedures] with defined operating
        criteria.
      cues: [operational control, waste management, chemical storage, emissions control, waste segregation]
    - label: Life cycle and suppliers covered
      wording: Environmental requirements are built into design and purchasing and communicated to contractors.
      cues: [sustainable procurement, supplier environmental, contractors environmental, life cycle, eco-design]
  criticality: critical
  documents: [operations-procedure, supplier-policy]
  mandatory:
    - Documentation showing that processes ran as planned
  evidence:
    - Operating procedures and inspections
    - Environmental terms for contractors
  fix: Write operating rules for each significant aspect and pass them to contractors.
  questions:
    - How should we control waste and chemicals on site?
    - Must suppliers meet environmental requirements?
    - What does a life cycle perspective mean for purchasing and design?
    - Are we responsible for outsourced processes?
  keywords: [bunding, hazardous waste, end of life]
  related: ['iso-9001:8.1', 'iso-45001:8.1.1']

- id: "8.2"
  title: Emergency preparedness and response
  theme: operation
  requirement: >-
    Prepare for and respond to environmental emergencies so as to prevent or limit harm. Test the response periodically
    where practicable, review it after tests and real events, and inform and train those concerned.
  points:
    - text: No drill frequency is set.
  elements:
    - label: Response planned
      wording: We maintain plans to contain spills, fires and other environmental emergencies.
      cues: [spill response, emergency response, spill kit, emergency preparedness, environmental emergency]
    - label: Response tested and reviewed
      wording: Emergency plans are tested [frequency] and reviewed after drills and incidents.
      cues: [drill, emergency exercise, plans tested, mock spill]
  criticality: critical
  documents: [emergency-plan]
  mandatory:
    - Emergency processes, as far as needed
  evidence:
    - Emergency plan
    - Drill reports
  fix: Plan for your likeliest spills and releases and run a drill.
  questions:
    - What must we have in place for a chemical spill?
    - How often are spill drills needed?
    - Oil leaked into a drain, so what should follow?
  keywords: [firewater, release, containment]
  related: ['iso-45001:8.2', 'iso-22301:8.4.4']
