- id: "4.1"
  title: Understanding the organisation and its context
  theme: context
  requirement: >-
    Work out which internal and external issues bear on your purpose, your strategy and the QMS's ability to deliver,
    then keep them under review. Markets, competitors, law, technology, culture and skills are typical.
  points:
    - text: >-
        No SWOT, PESTLE or separate context document is compulsory, although a short record is the easiest proof.
    - text: >-
        Since Amendment 1:2024 you must also decide whether climate change is a relevant issue; a reasoned "no"
        is acceptable.
  elements:
    - label: Internal and external issues identified and reviewed
      wording: >-
        We identify the internal and external issues that affect our strategy and quality management system and
        review them [frequency].
      accepted: every 12 months
      cues: [internal external issues, organisation context, organization context, SWOT, PESTLE, external factors]
    - label: Climate change considered
      wording: We have considered whether climate change is relevant to the QMS and concluded that [conclusion].
      cues: [climate change, climate risk, extreme weather, climate related]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Business plan or context analysis
    - Review minutes on changed issues
  fix: >-
    List the market, legal and internal factors that affect quality, add a conclusion on climate change and set
    a review date.
  questions:
    - What are internal and external issues in a quality system?
    - Is a SWOT or PESTLE analysis compulsory?
    - Do we have to consider climate change?
    - How do we show an auditor we understand our business environment?
    - What did the 2024 amendment add?
  keywords: [strategic direction, competitors, market conditions, PEST]
  related: ['iso-27001:4.1', 'iso-14001:4.1']

- id: "4.2"
  title: Needs and expectations of interested parties
  theme: context
  requirement: >-
    Identify the parties who matter to the QMS and what they require, and keep both under review. Besides customers,
    these are usually end users, regulators, suppliers, staff and owners.
  points:
    - text: >-
        You decide which parties and requirements are relevant; neither a register nor meeting every wish is compulsory.
    - text: Amendment 1:2024 added a note that interested parties may have requirements about climate change.
  elements:
    - label: Interested parties identified
      wording: The interested parties of our QMS are [customers, regulators, suppliers, employees and owners].
      cues: [interested parties, stakeholders, relevant parties, stakeholder register]
    - label: Their requirements determined and reviewed
      wording: We record each interested party's needs and expectations and review them [frequency].
      accepted: every 12 months
      cues: [needs expectations, stakeholder requirements, parties requirements, stakeholder needs]
  criticality: medium
  documents: [scope-statement]
  evidence:
    - Table of parties and requirements
    - Evidence of its last review
  fix: Tabulate who can affect your product or service quality, what each requires and how you keep track.
  questions:
    - Who counts as a stakeholder of the quality system?
    - Do we need a stakeholder register?
    - Must we satisfy everyone with an interest in the business?
    - Are employees and shareholders relevant parties?
    - How often should stakeholder expectations be revisited?
  keywords: [stakeholder analysis, end users, shareholders]
  related: ['iso-27001:4.2', 'iso-14001:4.2']

- id: "4.3"
  title: Determining the scope of the QMS
  theme: context
  requirement: >-
    Write down the boundaries of the QMS, naming the kinds of product and service it covers and justifying any
    requirement you treat as not applicable. Base it on your context, your interested parties and what you supply.
  points:
    - text: >-
        A requirement can be declared not applicable only if that leaves intact your ability and responsibility
        to deliver conforming products and services and raise customer satisfaction.
    - text: >-
        Design (8.3) may be not applicable if you work solely to customers' designs, but not merely because you
        outsource it.
    - text: The scope may be limited to particular sites or product lines.
  elements:
    - label: Scope stated with products and services
      wording: Our quality management system covers [products and services] at [sites].
      cues: [QMS scope, scope quality, system covers, scope certification, system applies, boundaries]
    - label: Applicability of requirements justified
      wording: All requirements of the standard apply except [clause], which is not applicable because [reason].
      cues: [not applicable, exclusion, excluded, requirements apply, applicability]
  criticality: high
  documents: [scope-statement]
  mandatory:
    - Scope of the QMS
  evidence:
    - Approved scope statement
    - Justification for each non-applicable requirement
  fix: State the sites, products and services covered, with a reason for each clause that does not apply.
  questions:
    - Can we exclude clauses that do not apply to us?
    - Can we certify just one site or department?
    - We only build to customer drawings, so can design be left out?
    - What goes in a scope statement?
    - How do we justify an exclusion?
  keywords: [permissible exclusions, non-applicability, certificate wording, multi-site]
  related: ['iso-27001:4.3', 'iso-14001:4.3']

- id: "4.4"
  title: The QMS and its processes
  theme: context
  requirement: >-
    Run the QMS as a set of linked processes. For each, settle the inputs, outputs, order and interaction, criteria
    and indicators, resources, owner and risks, then evaluate and improve it.
  points:
    - ref: 4.4.2
      text: >-
        Keep as much documentation as the processes need to run, and enough records to trust that they ran as
        planned.
    - text: Process maps, flowcharts and turtle diagrams are common, but no format is compulsory.
  elements:
    - label: Processes and their interaction defined
      wording: We have defined our processes with their inputs, outputs, sequence and interaction in [process
        map].
      cues: [process map, sequence interaction, process approach, inputs outputs, process interaction, core processes]
    - label: Process owners and measures
      wording: Each process has an owner and performance indicators that show whether it is effective.
      cues: [process owner, performance indicators, process KPI, process criteria, process measures]
  criticality: high
  documents: [manual]
  mandatory:
    - Documents and records needed to support the processes
  evidence:
    - Process map
    - Indicators for each process
  fix: Draw how work flows from enquiry to delivery and give each process an owner and a measure.
  questions:
    - What is the process approach?
    - Do we need a process map or turtle diagrams?
    - How do we show how our processes interact?
    - Does every process need an owner and a KPI?
    - Where do we start when setting up a quality system?
  keywords: [SIPOC, flowchart, PDCA, Plan-Do-Check-Act]
  related: ['iso-27001:4.4', 'iso-20000-1:4.4']
