- id: "6.1"
  title: Actions to address risks and opportunities
  theme: planning
  requirement: >-
    Document the risks to the organisation, to meeting service requirements and from other parties' involvement,
    with their effect on customers, your acceptance criteria and your approach. Plan and prioritise actions on
    risks and opportunities and check that they work.
  elements:
    - label: Service risks managed
      wording: We document service risks, their impact on customers, acceptance criteria and planned actions.
      cues: [service risks, risk register, risk acceptance, risks opportunities]
  criticality: high
  documents: [risk-management-procedure, service-management-plan]
  mandatory:
    - Risks, their impact, acceptance criteria and the approach to managing them
  evidence:
    - Service risk register
    - Action reviews
  fix: Record risks for each service, including those from suppliers.
  questions:
    - Which risks must a service provider assess?
    - Do we need risk acceptance criteria for services?
    - Should supplier risks be in the service risk register?
  related: ['iso-27001:6.1.1']

- id: 6.2.1
  title: Service management objectives
  theme: planning
  requirement: >-
    Set written, measurable service management objectives for the relevant functions and levels, consistent with
    the policy, and monitor, communicate and update them.
  elements:
    - label: Objectives set
      wording: We set measurable service management objectives, such as [target].
      cues: [service management objectives, service objectives, measurable objectives]
  criticality: high
  documents: [objectives-plan]
  mandatory:
    - Service management objectives
  evidence:
    - Objectives
    - Progress reports
  fix: Set targets such as fewer failed changes or repeat incidents.
  questions:
    - What are good ITSM objectives?
    - Are objectives the same as SLA targets?
    - Must service goals be measurable?
  related: ['iso-27001:6.2']

- id: 6.2.2
  title: Plans to achieve objectives
  theme: planning
  requirement: >-
    For each service management objective, decide the actions, resources, owner, completion date and way of judging
    the result.
  elements:
    - label: Plans made
      wording: Each service objective has actions, resources, an owner and a date.
      cues: [action plan, target date, achieve objectives]
  criticality: medium
  documents: [objectives-plan]
  evidence:
    - Action plans
    - Status reports
  fix: Turn each objective into dated, owned tasks.
  questions:
    - How do we plan to reach a service goal?
    - Who should own each ITSM objective?
    - How do we judge whether a service objective was met?
  related: ['iso-27001:6.2']

- id: "6.3"
  title: The service management plan
  theme: planning
  requirement: >-
    Create, follow and maintain a service management plan. It must give or point to the list of services, known
    limitations, obligations, authorities, resources, the approach to other parties, supporting technology, and
    how the SMS and services are measured, audited, reported and improved.
  elements:
    - label: Plan maintained
      wording: >-
        Our service management plan lists our services, limitations, obligations, responsibilities, resources,
        suppliers, tools and measures.
      cues: [service management plan, SMS plan, ITSM plan]
  criticality: high
  documents: [service-management-plan]
  mandatory:
    - Service management plan
  evidence:
    - Current plan
    - Review history
  fix: Write one plan that covers or links to all eight topics.
  questions:
    - What goes in a service management plan?
    - Must the plan be a single document?
    - Do other plans have to align with it?
