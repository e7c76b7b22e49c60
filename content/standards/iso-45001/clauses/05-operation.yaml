- id: 8.1.1
  title: Operational control
  theme: operation
  requirement: >-
    Set criteria for safe work and control your processes to them, adapting work to workers and keeping enough
    records. On sites shared with other employers, coordinate with them.
  elements:
    - label: Safe systems of work
      wording: Hazardous work follows safe work procedures and permits with defined criteria.
      cues: [safe work procedures, permit work, safe systems work, lockout, method statement]
  criticality: high
  documents: [operations-procedure, health-safety-policy]
  mandatory:
    - Documentation showing that processes ran as planned
  evidence:
    - Safe work procedures
    - Completed permits
  fix: Write and enforce safe methods for your highest-risk tasks.
  questions:
    - Do we need a permit-to-work system?
    - What is a safe system of work?
    - How do we manage safety on a site shared with other employers?
  keywords: [LOTO, confined space, hot work]
  related: ['iso-14001:8.1']

- id: 8.1.2
  title: Hierarchy of controls
  theme: operation
  requirement: >-
    Reduce risks in this order: eliminate the hazard, substitute something less hazardous, use engineering controls
    and reorganise work, use administrative controls including training, and lastly use personal protective equipment.
  points:
    - text: Protective equipment is the last resort, and in many countries the law makes it free to workers.
  elements:
    - label: Hierarchy applied
      wording: >-
        We control risks by elimination, substitution, engineering controls, administrative controls and lastly
        PPE.
      cues: [hierarchy controls, elimination substitution, engineering controls, PPE last resort]
  criticality: critical
  documents: [risk-management-procedure, health-safety-policy]
  evidence:
    - Assessments showing options considered
    - Installed controls
  fix: Record why higher controls were not feasible before relying on PPE.
  questions:
    - What is the hierarchy of controls?
    - Is handing out PPE enough?
    - Which comes first, guarding or training?
    - Who pays for protective equipment?
  keywords: [ventilation, gloves]

- id: 8.1.3
  title: Management of change
  theme: operation
  requirement: >-
    Control temporary and permanent changes that affect safety, such as new products, processes, equipment, staffing,
    laws or knowledge of hazards. Review the effects of unintended changes and limit any harm.
  elements:
    - label: Changes assessed
      wording: Temporary and permanent changes are assessed for safety risks before they are made.
      cues: [management change, MOC, change risk assessment, temporary changes]
  criticality: high
  documents: [change-management-policy]
  evidence:
    - Change assessments
    - Pre-start checks
  fix: Require a safety review before equipment, layout or staffing changes.
  questions:
    - What must we do before installing a new machine?
    - Do temporary changes need a safety review?
    - Does a new shift pattern count as a change?
  related: ['iso-9001:6.3']

- id: 8.1.4.1
  title: Procurement
  theme: operation
  requirement: Control the purchase of products and services so that they conform to your OH&S system.
  elements:
    - label: Purchases controlled
      wording: Equipment, chemicals and services are checked against safety requirements before purchase.
      cues: [procurement safety, purchasing safety, safety specifications, before purchase]
  criticality: medium
  documents: [supplier-policy]
  evidence:
    - Purchase specifications
    - Acceptance checks
  fix: Add a safety check to orders for equipment and chemicals.
  questions:
    - How does safety apply to purchasing?
    - What should we check before buying a chemical?
    - Must new equipment be verified as safe before use?
  related: ['iso-9001:8.4.1']

- id: 8.1.4.2
  title: Contractors
  theme: operation
  requirement: >-
    Work with contractors to identify hazards and control the risks that their work poses to you and to others,
    and that yours poses to them. Select them using OH&S criteria and ensure that they meet your system's requirements.
  elements:
    - label: Contractors selected and controlled
      wording: Contractors are selected on safety criteria, inducted and supervised against our requirements.
      cues: [contractor safety, contractor management, prequalification, contractor induction, contractors]
  criticality: high
  documents: [supplier-policy, health-safety-policy]
  evidence:
    - Prequalification records
    - Inductions and site checks
  fix: Vet, induct and monitor every contractor in proportion to the risk.
  questions:
    - Are we responsible for contractors' safety?
    - How do we prequalify a contractor?
    - Must subcontractors follow our site rules?
  related: ['iso-9001:8.4.2']

- id: 8.1.4.3
  title: Outsourcing
  theme: operation
  requirement: >-
    Control outsourced functions and processes, define how and how far you do so, and keep the arrangements consistent
    with the law and your OH&S aims.
  elements:
    - label: Outsourced work controlled
      wording: We define and apply safety controls for outsourced functions and processes.
      cues: [outsourced, outsourcing, external provider]
  onlyIf: you outsource functions or processes
  criticality: medium
  documents: [supplier-policy]
  evidence:
    - Contract terms
    - Provider reviews
  fix: State in each outsourcing contract which safety controls and checks apply.
  questions:
    - Can we outsource a dangerous process and its risk?
    - How much control do we need over outsourced work?
    - How does outsourcing differ from using contractors?
  related: ['iso-9001:8.4.2']

- id: "8.2"
  title: Emergency preparedness and response
  theme: operation
  requirement: >-
    Plan your response to potential emergencies, including first aid, then train for it, test it periodically
    and revise it after tests and real events. Inform workers, contractors, visitors, emergency services and,
    as appropriate, the community, and document the plans.
  points:
    - text: The standard sets no drill frequency or number of first aiders; local law may.
  elements:
    - label: Response planned
      wording: We maintain emergency plans covering evacuation, fire and first aid.
      cues: [emergency plan, evacuation, first aid, emergency response, assembly point]
    - label: Response practised
      wording: Workers are trained, and drills are held [frequency] and reviewed.
      cues: [fire drill, emergency drill, evacuation drill, emergency exercise]
  criticality: critical
  documents: [emergency-plan, health-safety-policy]
  mandatory:
    - Emergency processes and plans
  evidence:
    - Emergency plans
    - Drill reports
  fix: Plan for each credible emergency and drill on every shift.
  questions:
    - How often must we hold fire drills?
    - What goes in a workplace emergency plan?
    - Do we need first aiders?
  keywords: [fire warden, rescue]
  related: ['iso-14001:8.2', 'iso-22301:8.4.4']
