- id: iso-9001-certification
  title: Getting ISO 9001 certified
  managers: [quality]
  lead:
    text: Run your work as defined, measured processes that meet customer requirements, and show through audit and review that you improve them.
    cites: ["iso-9001:4.4", "iso-9001:5.1.2", "iso-9001:10.3"]
  steps:
    - text: Establish your context, your interested parties and the scope.
      cites: ["iso-9001:4.1", "iso-9001:4.2", "iso-9001:4.3"]
    - text: Have top management set the quality policy and measurable objectives.
      cites: ["iso-9001:5.2", "iso-9001:6.2"]
    - text: Define your processes and their owners, and address their risks.
      cites: ["iso-9001:4.4", "iso-9001:6.1"]
    - text: Control orders, suppliers and delivery.
      cites: ["iso-9001:8.2", "iso-9001:8.4", "iso-9001:8.5"]
    - text: Keep people competent, and documents under control.
      cites: ["iso-9001:7.2", "iso-9001:7.5"]
    - text: Monitor customer satisfaction, and correct nonconformities.
      cites: ["iso-9001:9.1.2", "iso-9001:10.2"]
    - text: Complete an internal audit and a management review.
      cites: ["iso-9001:9.2", "iso-9001:9.3"]
  practice:
    - Book an accredited certification body for its two-stage audit once you have a few months of records.
  questions:
    - How do we get ISO 9001 certified?
    - How do we set up a quality management system?
    - What are the steps to implement ISO 9001?
    - Where do we start with ISO 9001?

- id: root-cause-analysis
  title: Running a root cause analysis
  managers: [quality, auditor]
  lead:
    text: Work back from the evidence to the cause that, once removed, stops the problem from recurring, then check that it has stopped.
    cites: ["iso-9001:10.2"]
  steps:
    - text: Contain the problem, and record what went wrong.
      cites: ["iso-9001:8.7", "iso-9001:10.2"]
    - text: Analyse the data for patterns.
      cites: ["iso-9001:9.1.3"]
    - text: Determine the causes, and look for the same weakness elsewhere.
      cites: ["iso-9001:10.2"]
    - text: Take action that fits the seriousness of the effects.
      cites: ["iso-9001:10.2"]
    - text: Review whether the action worked, and update your risks and processes.
      cites: ["iso-9001:10.2"]
    - text: Keep what you learned available to others.
      cites: ["iso-9001:7.1.6"]
  practice:
    - Use the five whys for a simple fault and a fishbone diagram where causes combine, asking both why it happened and why it was not caught.
    - Do not stop at human error; ask what in the process allowed it.
  questions:
    - How do we run a root cause analysis?
    - How do we use the five whys?
    - Which root cause method should we use?
    - How do we stop a defect from coming back?

- id: process-mapping
  title: Mapping your processes
  managers: [quality, project]
  lead:
    text: For each process, set down its inputs, outputs, owner and measures, and show how it connects to the others.
    cites: ["iso-9001:4.4"]
  steps:
    - text: List the processes that you need, and put them in sequence.
      cites: ["iso-9001:4.4"]
    - text: Define the inputs and expected outputs of each, starting from customer requirements.
      cites: ["iso-9001:4.4", "iso-9001:8.2.2"]
    - text: Assign responsibility and authority for each process.
      cites: ["iso-9001:4.4", "iso-9001:5.3"]
    - text: Mark the risks, the controls and the steps that are outsourced.
      cites: ["iso-9001:6.1", "iso-9001:8.1", "iso-9001:8.4.1"]
    - text: Choose indicators that show whether the process works.
      cites: ["iso-9001:4.4", "iso-9001:9.1.1"]
    - text: Document only as much as the process needs, and keep it current.
      cites: ["iso-9001:7.5.1", "iso-9001:7.5.3"]
  practice:
    - Follow one real order from start to finish with the people who handle it, and look hardest at the handovers.
    - Use one page for the overview, and a SIPOC or swimlane diagram for each process.
  questions:
    - How do we map our processes?
    - How do we draw a process map?
    - How do we document our business processes?
    - What is a SIPOC or turtle diagram for?

- id: customer-complaints
  title: Handling customer complaints
  managers: [quality, itservice]
  lead:
    text: Make it easy to complain, put the matter right for the customer, and remove the cause where it could recur.
    cites: ["iso-9001:8.2.1", "iso-9001:10.2"]
  steps:
    - text: Give customers a clear channel for feedback and complaints.
      cites: ["iso-9001:8.2.1"]
    - text: Record each complaint, manage it to closure and offer escalation.
      cites: ["iso-20000-1:8.3.2"]
    - text: Contain any nonconforming product or service, and correct it.
      cites: ["iso-9001:8.7"]
    - text: Decide whether the cause needs corrective action, and check that the action works.
      cites: ["iso-9001:10.2"]
    - text: Monitor how satisfied customers are, and analyse the trends.
      cites: ["iso-9001:9.1.2", "iso-9001:9.1.3"]
    - text: Bring the results to management review.
      cites: ["iso-9001:9.3.2"]
  practice:
    - Acknowledge within a working day, name one contact and say when the customer will hear next.
  questions:
    - How do we handle customer complaints?
    - What should a complaints procedure contain?
    - How do we deal with an unhappy customer?
    - How do we learn from complaints?

- id: integrated-management-system
  title: Building an integrated management system
  managers: [quality, esg, project]
  lead:
    text: The ISO management system standards share one structure, so run the common processes once and keep only the specialist work apart.
    cites: ["iso-9001:4.4", "iso-14001:4.4", "iso-27001:4.4"]
  steps:
    - text: Analyse your context once, and state the scope for each standard.
      cites: ["iso-9001:4.1", "iso-14001:4.3", "iso-27001:4.3"]
    - text: Write one policy that holds the commitments that each standard requires.
      cites: ["iso-9001:5.2", "iso-14001:5.2", "iso-45001:5.2"]
    - text: Keep distinct methods for security risks, environmental aspects and safety hazards.
      cites: ["iso-27001:6.1.2", "iso-14001:6.1.2", "iso-45001:6.1.2.1"]
    - text: Share the processes for competence and document control.
      cites: ["iso-9001:7.2", "iso-9001:7.5", "iso-27001:7.5"]
    - text: Run one audit programme and one corrective action process.
      cites: ["iso-9001:9.2", "iso-9001:10.2", "iso-27001:9.2"]
    - text: Hold one management review that covers the inputs of every standard.
      cites: ["iso-9001:9.3.2", "iso-14001:9.3", "iso-27001:9.3.2"]
  practice:
    - Keep a table from each clause to the process that meets it, and ask your certification body for a combined audit.
  questions:
    - How do we build an integrated management system?
    - Can we combine ISO 9001, ISO 14001 and ISO 45001?
    - How do we manage several ISO standards at once?
    - What is the harmonised structure of ISO standards?

- id: quality-principles
  title: The quality management principles
  managers: [quality]
  lead:
    text: ISO 9001's introduction names seven principles, which are customer focus, leadership, engagement of people, the process approach, improvement, evidence-based decisions and relationship management; its clauses turn them into requirements.
    cites: ["iso-9001:4.4", "iso-9001:5.1.1", "iso-9001:5.1.2"]
  steps:
    - text: Have top management lead the system, and keep attention on what customers need.
      cites: ["iso-9001:5.1.1", "iso-9001:5.1.2"]
    - text: Make people competent, and aware of their own contribution.
      cites: ["iso-9001:7.2", "iso-9001:7.3"]
    - text: Manage the work as linked processes, and keep improving them.
      cites: ["iso-9001:4.4", "iso-9001:10.3"]
    - text: Decide on analysed data.
      cites: ["iso-9001:9.1.3"]
    - text: Understand interested parties, and control what external providers supply.
      cites: ["iso-9001:4.2", "iso-9001:8.4"]
  questions:
    - What are the seven quality management principles?
    - What are the 7 principles of ISO 9001?
    - Which principles is ISO 9001 based on?
    - What are the principles of quality management?

- id: plan-do-check-act
  title: The Plan-Do-Check-Act cycle
  managers: [quality]
  lead:
    text: Plan-Do-Check-Act (PDCA) is the cycle that ISO 9001 is built on, in which you plan the work, carry it out, evaluate the results and improve.
    cites: ["iso-9001:4.4"]
  steps:
    - text: Plan by addressing risks and opportunities, and setting objectives.
      cites: ["iso-9001:6.1", "iso-9001:6.2"]
    - text: Do the work under planned and controlled conditions.
      cites: ["iso-9001:8.1"]
    - text: Check by measuring, auditing and reviewing.
      cites: ["iso-9001:9.1", "iso-9001:9.2", "iso-9001:9.3"]
    - text: Act by removing the causes of nonconformities, and by improving the system.
      cites: ["iso-9001:10.2", "iso-9001:10.3"]
  questions:
    - What is PDCA?
    - What is the Plan-Do-Check-Act cycle?
    - How do the clauses fit the PDCA cycle?
    - What is the Deming cycle?
