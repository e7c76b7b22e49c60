- id: "8.1"
  title: Operational planning and control
  theme: operation
  requirement: >-
    Plan and control the processes that deliver your products and services: set requirements, process and acceptance
    criteria, resources and the records to keep. Control planned changes and outsourced processes, and deal with
    the effects of unintended changes.
  points:
    - text: A quality plan or control plan is one way to do this, but neither is compulsory.
  elements:
    - label: Operations planned against criteria
      wording: >-
        We plan each product or service with its requirements, acceptance criteria, resources and records in [quality
        plan].
      cues: [operational planning, quality plan, control plan, production planning, acceptance criteria, product
          realisation]
  criticality: high
  documents: [operations-procedure]
  mandatory:
    - Records showing that processes ran as planned and outputs conform
  evidence:
    - Quality or control plans
    - Job packs
  fix: Define the steps, checks, acceptance criteria and records for each product or service family.
  questions:
    - Do we need a quality plan for each job?
    - What must be planned before work starts?
    - What became of product realisation?
    - Is a control plan compulsory?
    - Where do we set acceptance criteria for a new project?
  keywords: [ITP, scheduling, product realization]
  related: ['iso-27001:8.1']

- id: "8.2"
  title: Requirements for products and services
  theme: operation
  requirement: >-
    Communicate with customers (8.2.1), define what you offer (8.2.2), check each order before committing (8.2.3)
    and pass on changes (8.2.4).
  criticality: high
  questions:
    - Which requirements cover the sales process?
    - What applies between enquiry and order?

- id: 8.2.1
  title: Customer communication
  theme: operation
  requirement: >-
    Have ways to give customers product information, handle enquiries, orders and amendments, and gather feedback,
    complaints included. Also cover the handling of their property and, where relevant, contingency arrangements.
  points:
    - text: No deadline for answering a complaint is set; fixing its cause falls under 10.2.
  elements:
    - label: Enquiries and orders handled
      wording: We give customers product information and handle enquiries, orders and amendments through [channels].
      cues: [customer communication, enquiries, inquiries, product information, order handling]
    - label: Feedback and complaints received
      wording: Customer feedback and complaints are logged and answered by [role].
      cues: [customer complaints, customer feedback, complaint handling, complaints logged]
  criticality: medium
  documents: [customer-procedure]
  evidence:
    - Enquiry and order correspondence
    - Complaint log
  fix: Name the channel and owner for enquiries, order changes and complaints.
  questions:
    - What must we communicate to customers?
    - Do we need a way for clients to complain?
    - How quickly must we reply to a complaint?
    - How should enquiries be handled?
    - Must we agree contingency plans with customers?
  keywords: [CRM, customer service, brochure]
  related: ['iso-20000-1:8.3.2']

- id: 8.2.2
  title: Determining product and service requirements
  theme: operation
  requirement: >-
    Define the requirements for what you offer, including those set by law and those you think necessary, and
    make sure you can live up to the claims you make for it.
  points:
    - text: >-
        The legal requirements meant are those on the product or service, not every law that applies to the business.
  elements:
    - label: Requirements defined, including legal ones
      wording: >-
        We define the requirements for each product and service, including statutory and regulatory ones, and
        confirm we can meet our claims.
      cues: [statutory regulatory, product requirements, service requirements, determine requirements, product
          specification]
  criticality: high
  documents: [customer-procedure]
  evidence:
    - Product or service specifications
    - List of applicable product regulations
  fix: >-
    Write a specification for each offering, with its legal requirements, and check marketing claims against it.
  questions:
    - How do we identify the regulations that apply to our products?
    - Must we be able to back up our marketing claims?
    - Do we need a legal register?
    - What must be defined before we offer a service?
    - Who decides the specification of a catalogue product?
  keywords: [CE marking, datasheet, advertising]

- id: 8.2.3
  title: Reviewing requirements before committing
  theme: operation
  requirement: >-
    Before you commit to supply, check that you can meet the customer's stated requirements, those implied by
    the intended use, your own and the law's. Resolve any difference from earlier quotes, and record the review
    and any new requirements.
  points:
    - text: If the customer gives nothing in writing, confirm the requirements before accepting the order.
    - text: For online sales, reviewing the catalogue information can stand in for reviewing each order.
  elements:
    - label: Orders reviewed before acceptance
      wording: >-
        Before accepting an order we review its requirements, resolve differences and confirm that we can meet
        them.
      cues: [contract review, order review, review requirements, before accepting, tender review, quotation review]
    - label: Review recorded
      wording: The result of the review is recorded in [order confirmation].
      cues: [order confirmation, order acknowledgement, review recorded, records review, confirmed customer]
  criticality: high
  documents: [customer-procedure]
  mandatory:
    - Results of requirement reviews and any new requirements
  evidence:
    - Reviewed quotes and orders
    - Confirmations of verbal orders
  fix: Add a recorded check of specification, capacity and date before each order is accepted.
  questions:
    - What is contract review?
    - Can we accept orders by phone?
    - The purchase order differs from our quote, so what do we do?
    - What must we check before taking on a job?
    - Does every web shop order need reviewing?
  keywords: [feasibility, tender, bid, verbal order]

- id: 8.2.4
  title: Changes to requirements
  theme: operation
  requirement: >-
    When the requirements for a product or service change, update the affected documents and tell the people who
    need to know.
  elements:
    - label: Changed requirements passed on
      wording: When an order changes, we amend the relevant documents and inform the staff concerned.
      cues: [order amendment, changed requirements, contract amendment, order changes, change order, variation]
  criticality: medium
  documents: [customer-procedure]
  evidence:
    - Amended orders
    - Notices to production or delivery teams
  fix: Route every order amendment through one person who updates the job papers and tells the team.
  questions:
    - What do we do when a customer changes an order?
    - Who must be told about a contract amendment?
    - Production built to the old order, so which requirement did we miss?
    - How do we record a client's variation?
    - The client changed the quantity mid-job, so what needs updating?
  keywords: [scope change, revised PO]

- id: "8.3"
  title: Design and development
  theme: operation
  requirement: >-
    If you design products or services, run a defined process (8.3.1) with planning, inputs, reviews, verification
    and validation, outputs and change control (8.3.2 to 8.3.6).
  criticality: high
  questions:
    - What do the design and development requirements cover?
    - What are the stages of a design process?

- id: 8.3.1
  title: A design and development process
  theme: operation
  requirement: >-
    Set up and follow a design and development process good enough to ensure that the product or service can then
    be delivered.
  points:
    - text: Design means turning broad needs into detailed requirements, so it covers services and software too.
    - text: >-
        It may be declared not applicable under 4.3 if you truly design nothing; outsourcing design does not remove
        your responsibility.
  elements:
    - label: Design process established
      wording: We follow a defined design and development process for new and modified products and services.
      cues: [design development, design process, product development, design procedure, NPD]
  onlyIf: you design or develop products or services
  criticality: medium
  documents: [design-procedure]
  evidence:
    - Design procedure
    - A completed project file
  fix: Describe how an idea becomes a specification ready for delivery.
  questions:
    - Does design and development apply to a service company?
    - What counts as design?
    - We outsource our engineering design, so are we still responsible?
    - Is writing software design and development?
    - Do we need a product development procedure?
  keywords: [R&D, NPI]
  related: ['iso-20000-1:8.5.2']

- id: 8.3.2
  title: Design and development planning
  theme: operation
  requirement: >-
    Plan each design's stages and controls to suit its nature, length and complexity. Consider reviews, verification
    and validation, responsibilities, resources, hand-offs, customer and user involvement, and the records needed.
  points:
    - text: No method is prescribed, so agile and stage-gate approaches can both conform.
  elements:
    - label: Stages and responsibilities planned
      wording: Each design project has a plan with its stages, reviews, responsibilities and resources.
      cues: [design plan, design stages, development plan, project plan, stage gate, design planning]
  onlyIf: you design or develop products or services
  criticality: medium
  documents: [design-procedure]
  mandatory:
    - Records showing that design requirements were met
  evidence:
    - Design plans
    - Assigned project roles
  fix: Open each project with a plan of stages, checks and owners.
  questions:
    - What goes into a design plan?
    - Can we use agile or Scrum for development?
    - Do we need stage gates?
    - Should customers be involved in a development project?
    - How much planning does a small design job need?
  keywords: [milestones, Gantt, sprints]

- id: 8.3.3
  title: Design and development inputs
  theme: operation
  requirement: >-
    Record the essential requirements for each design: function and performance, lessons from similar designs,
    law, standards you have committed to and the consequences of failure. Inputs must be complete and clear, with
    conflicts resolved.
  elements:
    - label: Inputs recorded
      wording: >-
        Design inputs, including functional, performance and legal requirements, are recorded and checked for
        gaps and conflicts.
      cues: [design inputs, design brief, functional requirements, performance requirements, requirements specification]
  onlyIf: you design or develop products or services
  criticality: medium
  documents: [design-procedure]
  mandatory:
    - Design inputs
  evidence:
    - Design brief
    - Record of resolved conflicts
  fix: >-
    Agree a written brief covering performance, law, standards and failure consequences before design begins.
  questions:
    - What are design inputs?
    - What should a design brief include?
    - What if two design requirements conflict?
    - Must we consider how a new product could fail?
    - Can user stories serve as our requirements record?
  keywords: [DFMEA, URS]
  related: ['iso-42001:A.6.2.2']

- id: 8.3.4
  title: Design reviews, verification and validation
  theme: operation
  requirement: >-
    Control design through reviews, verification and validation, act on the problems they find and keep records.
    Verification checks that outputs match the inputs; validation checks that the result works for its intended
    use.
  points:
    - text: The three have different purposes but may be done together.
  elements:
    - label: Design reviewed
      wording: Design reviews are held at planned stages, and their actions are recorded.
      cues: [design review, gate review, stage review, technical review]
    - label: Design verified and validated
      wording: We verify that outputs meet the inputs and validate that the product suits its intended use.
      cues: [design verification, design validation, verification validation, prototype test, intended use]
  onlyIf: you design or develop products or services
  criticality: high
  documents: [design-procedure]
  mandatory:
    - Records of design reviews, verification and validation
  evidence:
    - Design review minutes
    - Test and trial reports
  fix: Record a review, a check against inputs and a trial in real use before each design is released.
  questions:
    - What is the difference between verification and validation?
    - Do we have to hold design reviews?
    - Is prototype testing required?
    - How do we prove a new product works for its users?
    - Can one test serve as both verification and validation?
  keywords: [V&V, pilot, field trial, UAT]
  related: ['iso-42001:A.6.2.4']

- id: 8.3.5
  title: Design and development outputs
  theme: operation
  requirement: >-
    Design outputs must meet the inputs and be usable by those who buy, make and deliver. They must give or point
    to acceptance criteria and state the characteristics essential to safe and proper use, and you must keep them.
  elements:
    - label: Outputs documented
      wording: >-
        Design outputs, such as drawings and specifications, meet the inputs and state acceptance criteria and
        essential characteristics.
      cues: [design outputs, drawings specifications, bill materials, design package, technical file]
  onlyIf: you design or develop products or services
  criticality: medium
  documents: [design-procedure]
  mandatory:
    - Design outputs
  evidence:
    - Released drawings or service specifications
    - Acceptance criteria
  fix: Define the package that design hands to production, including tolerances and safety characteristics.
  questions:
    - What are design outputs?
    - What must engineering hand over to production?
    - Do drawings need to show acceptance criteria?
    - What does a finished service design look like?
    - Where do we state safety-critical characteristics?
  keywords: [BOM, CAD, recipe]

- id: 8.3.6
  title: Design and development changes
  theme: operation
  requirement: >-
    Identify, review and control changes made during or after design so that they do not harm conformity. Record
    the change, the review's result, who authorised it and what was done to prevent ill effects.
  elements:
    - label: Design changes reviewed and authorised
      wording: Design changes are recorded, reviewed for their impact and authorised before release.
      cues: [design changes, engineering change, ECN, drawing revision, design modification]
  onlyIf: you design or develop products or services
  criticality: medium
  documents: [design-procedure]
  mandatory:
    - Records of design changes, their review and authorisation
  evidence:
    - Engineering change notes
    - Impact reviews
  fix: Require a signed change note with an impact check for each revision of a released design.
  questions:
    - How do we control changes to a released design?
    - Do we need engineering change notes?
    - Who may approve a drawing revision?
    - Must we retest after modifying a product?
    - Which records does a redesign need?
  keywords: [ECO, ECR]

- id: "8.4"
  title: Externally provided processes, products and services
  theme: operation
  requirement: >-
    Choose and monitor suppliers against criteria (8.4.1), control them in proportion to their effect (8.4.2)
    and tell them clearly what you require (8.4.3).
  criticality: high
  questions:
    - Which requirements cover purchasing?
    - What is an external provider?

- id: 8.4.1
  title: Evaluating and selecting external providers
  theme: operation
  requirement: >-
    Set and apply criteria for evaluating, selecting, monitoring and re-evaluating suppliers, and record the results
    and any action. This covers what goes into your products, what suppliers deliver straight to your customers
    and outsourced processes.
  points:
    - text: >-
        Suppliers need not be ISO 9001 certified, and no approved supplier list, supplier audit or yearly re-evaluation
        is prescribed.
    - text: A sister company outside your QMS scope counts as an external provider.
  elements:
    - label: Suppliers selected against criteria
      wording: Suppliers are evaluated and selected against [criteria] before use, and the result is recorded.
      cues: [supplier evaluation, approved supplier, supplier selection, vendor approval, external providers,
        supplier assessment]
    - label: Performance monitored
      wording: We monitor supplier performance and re-evaluate suppliers [frequency].
      accepted: every 3 years
      cues: [supplier performance, re-evaluation, scorecard, vendor rating, supplier review]
  criticality: critical
  documents: [supplier-policy]
  mandatory:
    - Records of supplier evaluation, monitoring and resulting actions
  evidence:
    - Supplier evaluations
    - Delivery and defect figures by supplier
  fix: Set approval criteria by supplier importance and review performance on a schedule.
  questions:
    - How do we evaluate and approve suppliers?
    - Must our vendors be certified too?
    - Is an approved supplier list mandatory?
    - How often should suppliers be re-evaluated?
    - Do we have to assess the stationery supplier?
    - What if a sole supplier performs badly?
  keywords: [AVL, ASL, procurement, subcontractor]
  related: ['iso-27001:A.5.19', 'iso-42001:A.10.3']

- id: 8.4.2
  title: Type and extent of control over providers
  theme: operation
  requirement: >-
    Control suppliers and what they deliver in proportion to its effect on your own conformity and to how good
    their controls are. Decide how you verify deliveries, and keep outsourced processes within your QMS.
  points:
    - text: Inspecting every delivery is not required; sampling, certificates or supplier audits may be enough.
    - text: Outsourcing a process does not hand over responsibility for its result.
  elements:
    - label: Supplies verified according to risk
      wording: >-
        We verify purchased products and outsourced work through [incoming inspection, certificates or audits]
        according to their impact.
      cues: [incoming inspection, receiving inspection, goods inward, supplier audit, outsourced processes, verification
          purchased, certificate conformity]
  criticality: high
  documents: [supplier-policy]
  evidence:
    - Goods-in records
    - Controls agreed for outsourced processes
  fix: Set the check for each class of purchase according to what a defect would cost.
  questions:
    - Do we have to inspect every incoming delivery?
    - How do we control an outsourced process?
    - Must we audit our subcontractors?
    - Is a certificate of conformity enough to accept material?
    - We send parts out for plating, so who answers for the quality?
  keywords: [goods receipt, CoC, mill certificate]
  related: ['iso-27001:A.5.22']

- id: 8.4.3
  title: Information for external providers
  theme: operation
  requirement: >-
    Check that your requirements are adequate, then tell the supplier what it must provide. Cover any approvals,
    staff competence, contact arrangements, performance monitoring and checks that you or your customer will make
    at its premises.
  elements:
    - label: Requirements given to suppliers
      wording: >-
        Purchase orders state the specification, approval and competence requirements and are checked before issue.
      cues: [purchase order, purchasing information, supplier requirements, quality agreement, supplier contract]
  criticality: medium
  documents: [supplier-policy]
  evidence:
    - Sampled purchase orders
    - Supplier quality agreements
  fix: Put the specification, revision and acceptance terms on each order and check it before sending.
  questions:
    - What must a purchase order include?
    - Do we need quality agreements with vendors?
    - How do we flow requirements down to subcontractors?
    - Can we order from suppliers verbally?
    - Must we tell a supplier that we plan to inspect at its site?
  keywords: [PO, flow-down, statement of work]
  related: ['iso-27001:A.5.20']

- id: "8.5"
  title: Production and service provision
  theme: operation
  requirement: >-
    Produce and deliver under controlled conditions (8.5.1), covering traceability, others' property, preservation,
    after-sales work and process changes (8.5.2 to 8.5.6).
  criticality: high
  questions:
    - Which requirements apply on the shop floor?
    - What do the production and service clauses cover?

- id: 8.5.1
  title: Control of production and service provision
  theme: operation
  requirement: >-
    Make products and deliver services under controlled conditions. As applicable, that means clear specifications,
    checks at the right stages, suitable equipment and surroundings, competent people, measures against human
    error, and controlled release and delivery.
  points:
    - ref: 8.5.1(f)
      text: >-
        A process whose result cannot be checked afterwards, such as welding or sterilising, must be validated
        and periodically revalidated.
    - text: Not every task needs a written work instruction.
  elements:
    - label: Work done under controlled conditions
      wording: >-
        Production and service delivery follow [work instructions] that define the activities and the results
        to achieve.
      cues: [controlled conditions, work instructions, job card, standard operating procedure, production control,
        work order]
    - label: In-process checks and validation
      wording: We check work at defined stages and validate processes whose output cannot be verified afterwards.
      cues: [process inspection, process checks, process validation, special processes, first article, error proofing]
  criticality: critical
  documents: [operations-procedure]
  mandatory:
    - Characteristics of the product or service and the results to be achieved
  evidence:
    - Job cards with in-process checks
    - Validation records of special processes
  fix: >-
    Give each job its specification and check points, and validate any process you cannot inspect afterwards.
  questions:
    - What are controlled conditions?
    - Do we need work instructions for every task?
    - What is a special process and when must it be validated?
    - How should we prevent human error?
    - How do we keep service delivery consistent?
  keywords: [poka-yoke, welding, heat treatment, manufacturing]

- id: 8.5.2
  title: Identification and traceability
  theme: operation
  requirement: >-
    Identify outputs wherever conformity depends on it, and show their inspection status throughout the work.
    Where traceability is a requirement, give each output or batch a unique identity and keep the records to trace
    it.
  points:
    - text: Full traceability is not always required, only where a customer, the law or you yourself demand it.
  elements:
    - label: Outputs and status identified
      wording: >-
        Materials and products are identified, with their inspection status, by [labels or batch numbers] that
        allow tracing where required.
      cues: [traceability, batch number, serial number, lot number, inspection status, product identification]
  criticality: medium
  documents: [operations-procedure]
  mandatory:
    - Traceability records, where traceability is required
  evidence:
    - Labelled work in progress
    - A trace from delivery back to materials
  fix: Label work with identity and status, and test a trace from shipment back to materials.
  questions:
    - Do we need batch or serial number traceability?
    - Must every part be labelled?
    - How do we show whether an item has passed inspection?
    - How far back must we be able to trace materials?
    - The auditor found unmarked stock, so which rule applies?
  keywords: [barcode, tag, traveller]

- id: 8.5.3
  title: Property of customers or external providers
  theme: operation
  requirement: >-
    Identify, check and safeguard anything belonging to a customer or supplier while you hold or use it. If it
    is lost, damaged or found unsuitable, tell the owner and record what happened.
  points:
    - text: Property includes materials, tools, premises, intellectual property and personal data.
  elements:
    - label: Property safeguarded and losses reported
      wording: We identify and protect customer and supplier property, and report and record any loss or damage.
      cues: [customer property, customer supplied, customer owned, property belonging, free issue, client property]
  onlyIf: you hold or use property of customers or suppliers
  criticality: medium
  documents: [operations-procedure, customer-procedure]
  mandatory:
    - Records of lost, damaged or unsuitable property
  evidence:
    - Register of others' property
    - Damage reports sent to owners
  fix: Log and mark what belongs to others, and name who reports damage.
  questions:
    - What counts as customer property?
    - We damaged a client's tool, so what must we do?
    - Are customer data and drawings their property?
    - How should free-issue material be handled?
    - Does equipment on loan from a supplier count?
  keywords: [consignment stock, moulds]

- id: 8.5.4
  title: Preservation
  theme: operation
  requirement: >-
    Keep outputs in conforming condition throughout production and delivery. This can involve identification,
    handling, contamination control, packaging, storage, transmission and transport.
  points:
    - text: First-in, first-out is not prescribed, but stock with a shelf life needs some control.
  elements:
    - label: Outputs preserved
      wording: Products are handled, packaged, stored and transported so as to prevent damage and deterioration.
      cues: [preservation, handling storage, packaging, shelf life, prevent damage, FIFO]
  criticality: medium
  documents: [operations-procedure]
  evidence:
    - Warehouse checks
    - Packing instructions
  fix: Set storage, shelf-life and packing rules for items that can spoil or be damaged.
  questions:
    - What are the rules for storing and packing products?
    - Is FIFO required in the warehouse?
    - How do we manage expired materials?
    - Goods get damaged in transit, so which requirement applies?
    - Does preservation apply to digital deliverables?
  keywords: [stock rotation, shipping, cold chain]

- id: 8.5.5
  title: Post-delivery activities
  theme: operation
  requirement: >-
    Meet your obligations after delivery, such as warranty, servicing, recycling or disposal. Decide their extent
    from the law, what could go wrong, the product's nature and life, and customers' requirements and feedback.
  elements:
    - label: After-sales obligations met
      wording: We provide post-delivery support, including [warranty and servicing], as law and contracts require.
      cues: [post-delivery, warranty, after sales, technical support, servicing, aftercare]
  criticality: low
  documents: [customer-procedure]
  evidence:
    - Warranty terms and claims
    - Service reports
  fix: List what you owe customers after delivery and who provides it.
  questions:
    - What are our duties after a product is delivered?
    - Do we have to offer a warranty?
    - Is after-sales support covered?
    - Do maintenance contracts fall within the quality system?
    - Must we plan for end-of-life take-back?
  keywords: [guarantee, spare parts, RMA]

- id: 8.5.6
  title: Control of production and service changes
  theme: operation
  requirement: >-
    Review and control changes to how you produce or deliver, so that the output still conforms. Record the review's
    result, who authorised the change and any action needed.
  elements:
    - label: Process changes reviewed and authorised
      wording: Changes to production or service delivery are reviewed, authorised by [role] and recorded.
      cues: [process change, production changes, change control, change request, changes authorised]
  criticality: medium
  documents: [change-management-policy, operations-procedure]
  mandatory:
    - Records of production change reviews and who authorised them
  evidence:
    - Process change requests
    - First-off checks after a change
  fix: Require recorded approval before a machine, material or method is changed.
  questions:
    - What must we do before changing a production process?
    - Can an operator substitute a material?
    - Who authorises a change of machine settings?
    - How do we record a temporary change of method?
    - Which records does a change to service delivery need?
  keywords: [4M change, PCN]
  related: ['iso-20000-1:8.5.1']

- id: "8.6"
  title: Release of products and services
  theme: operation
  requirement: >-
    Release nothing to the customer until the planned checks are satisfactorily complete. Keep evidence that the
    acceptance criteria were met and of who authorised release.
  points:
    - text: >-
        Early release is allowed only with approval from a relevant authority and, where applicable, the customer.
    - text: Neither 100% inspection nor an independent inspector is required.
  elements:
    - label: Checks completed before release
      wording: Products and services are verified against acceptance criteria before release to the customer.
      cues: [final inspection, before release, product release, final test, prior dispatch, prior delivery]
    - label: Release authorised and recorded
      wording: Release records show the results and the person who authorised release.
      cues: [authorised release, authorizing release, release records, inspection records, signed off]
  criticality: high
  documents: [operations-procedure]
  mandatory:
    - Evidence of conformity at release and who authorised it
  evidence:
    - Final inspection records
    - Approvals for early release
  fix: Make dispatch depend on a recorded final check signed by a named person.
  questions:
    - What must be checked before we ship?
    - Can we deliver before the test results are in?
    - Who may sign off finished goods?
    - Is final inspection of every item required?
    - How does release work for a report or service?
  keywords: [QC, sampling, certificate of analysis]

- id: "8.7"
  title: Control of nonconforming outputs
  theme: operation
  requirement: >-
    Identify and control any output that fails its requirements so that it is not used or delivered by mistake,
    even if found after delivery. Correct it, contain or recall it, tell the customer or obtain a concession,
    and verify it again after correction.
  points:
    - ref: 8.7.2
      text: Record the nonconformity, the action taken, any concession and who decided.
    - text: >-
        A locked quarantine area is not prescribed; this clause deals with the faulty item, and 10.2 with its
        cause.
  elements:
    - label: Faulty outputs identified and contained
      wording: Nonconforming products are identified and segregated to prevent unintended use or delivery.
      cues: [nonconforming product, nonconforming outputs, quarantine, segregated, non-conforming, hold tag]
    - label: Disposition decided and recorded
      wording: >-
        [Role] decides on rework, scrap or concession, reworked items are re-inspected and the decision is recorded.
      cues: [rework, scrap, concession, disposition, NCR]
  criticality: critical
  documents: [corrective-action-procedure, operations-procedure]
  mandatory:
    - Records of nonconforming outputs, actions, concessions and who decided
  evidence:
    - Nonconformance reports
    - Concessions and re-inspection records
  fix: Tag and separate faulty work, and record who decided its fate.
  questions:
    - What do we do with defective products?
    - Do we need a quarantine area?
    - Can we ship out-of-spec parts under a concession?
    - Must reworked items be inspected again?
    - We found a defect after shipping, so must we tell the customer?
  keywords: [reject, recall, MRB, use as is, waiver]
