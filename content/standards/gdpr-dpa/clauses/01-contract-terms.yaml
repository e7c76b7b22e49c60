- id: Art. 28(3)
  title: Binding contract that describes the processing
  theme: scope
  requirement: >-
    A contract or other legal act must bind the processor to the controller. It must state the subject matter,
    duration, nature and purpose of the processing, the types of data, the categories of individuals, and the
    controller's obligations and rights.
  points:
    - ref: Art. 28(9)
      text: The contract must be in writing, which includes electronic form.
    - { ref: Art. 28(6), text: "The contract may be built wholly or partly on standard clauses from the Commission or a supervisory authority, but need not be." }
  elements:
    - label: Subject matter and duration
      wording: The subject matter of the Processing is [the services], and it continues for the term of the Agreement.
      cues: [subject matter, duration of processing, term of agreement, duration agreement, scope of processing, remain in force]
    - label: Nature and purpose
      wording: The nature and purpose of the Processing are [operations] carried out to provide the Services to the Controller.
      cues: [nature and purpose, purpose of processing, nature of processing, processing operations, purpose providing services]
    - label: Types of personal data
      wording: The Personal Data processed comprises [types of data, including any special categories].
      cues: [types personal data, categories personal data, data categories, special categories, contact data]
    - label: Categories of data subjects
      wording: The Data Subjects are [the Controller's customers, employees and other categories].
      cues: [categories data subjects, data subjects include, types data subjects, data subjects concerned, end users employees]
    - label: Controller's obligations and rights
      wording: The Controller is responsible for the lawfulness of the Processing and has the right to give instructions about it.
      cues: [obligations of controller, controller responsible, controller warrants, customer responsible, customer obligations, rights of controller, controller shall ensure]
  criticality: critical
  documents: [processing-agreement]
  mandatory: [Written contract between controller and processor]
  evidence:
    - Signed agreement
    - Completed annex describing the processing
  fix: Add an annex giving the subject matter, duration, nature, purpose, data types and data subjects, and a clause on the controller's duties and rights.
  questions:
    - How must a processing agreement describe the processing?
    - What goes in the annex of processing details?
    - Can the agreement be accepted online?
    - Does the contract need to state the customer's own duties?
  related: ["gdpr:Art. 28", "iso-27001:A.5.20"]

- id: Art. 28(3)(a)
  title: Documented instructions
  theme: scope
  requirement: >-
    The contract must allow the processor to process personal data only on the controller's documented instructions,
    including for transfers abroad. If EU or Member State law requires other processing, the processor must tell the
    controller first, unless that law forbids it for important public interest reasons.
  elements:
    - label: Only on instructions
      wording: The Processor shall process Personal Data only on the Controller's documented instructions.
      cues: [documented instructions, written instructions, only on instructions, accordance with instructions, customer instructions, as instructed]
    - label: Transfers need instructions
      wording: The Processor shall not transfer Personal Data to a third country or international organisation except as the Controller instructs or authorises.
      cues: [transfer third country, outside EEA, international transfer, transfer outside, international organisation, restricted transfer]
    - label: Notice of legally required processing
      wording: If the law requires other Processing, the Processor shall inform the Controller beforehand unless that law prohibits it.
      cues: [inform legal requirement, required by law, unless prohibited, law prohibits, required Member State law, legally required]
  criticality: critical
  documents: [processing-agreement]
  evidence:
    - Instruction clause in the signed agreement
    - Record of instructions given
  fix: Limit processing and transfers to documented instructions, and require advance notice of processing that the law compels.
  questions:
    - What must the contract say about instructions?
    - May a vendor use our data for its own purposes?
    - Can the processor move data abroad without asking?
    - What if a law forces the processor to disclose our data?
  related: ["gdpr:Art. 29", "gdpr:Art. 44"]

- id: Art. 28(3)(b)
  title: Confidentiality of personnel
  theme: protection
  requirement: >-
    The contract must make the processor ensure that everyone authorised to handle the data has promised
    confidentiality or is bound to it by statute.
  elements:
    - label: Personnel bound to confidentiality
      wording: The Processor shall ensure that its personnel authorised to process Personal Data are bound by a contractual or statutory duty of confidentiality.
      cues: [duty of confidentiality, confidentiality obligations, committed confidentiality, personnel confidentiality, employees confidential, confidentiality undertaking, non-disclosure, secrecy]
  criticality: high
  documents: [processing-agreement]
  evidence:
    - Personnel confidentiality clause
    - Sample undertakings signed by the processor's staff
  fix: Require a confidentiality commitment from every employee and contractor of the processor with access to the data.
  questions:
    - Must the processor's staff be bound to secrecy?
    - Is a company-level NDA enough?
    - Do the vendor's contractors need to sign anything?
    - Does a statutory duty of secrecy count?
  related: ["gdpr:Art. 28", "iso-27001:A.6.6"]

- id: Art. 28(3)(c)
  title: Security measures
  theme: protection
  requirement: >-
    The contract must oblige the processor to take all the security measures that Art. 32 requires, meaning technical
    and organisational measures that match the risk.
  points:
    - ref: Art. 32(1)
      text: As appropriate, the measures include encryption and pseudonymisation, resilient systems, timely recovery and regular testing.
  elements:
    - label: Security appropriate to the risk
      wording: The Processor shall implement and maintain appropriate technical and organisational measures to secure Personal Data, as Article 32 requires and [Annex] describes.
      cues: [technical organisational measures, technical organizational measures, Article 32, security measures, level of security, security of processing, appropriate safeguards security]
  criticality: critical
  documents: [processing-agreement]
  evidence:
    - Security clause and annex of measures
    - Processor's latest security report
  fix: Commit the processor to Art. 32 and attach its actual measures as an annex.
  questions:
    - What security terms does a processing agreement need?
    - Should the vendor's measures be listed in an annex?
    - Is a promise of reasonable security enough?
    - Must the contract require encryption?
  related: ["gdpr:Art. 32", "iso-27001:A.5.20"]

- id: Art. 28(3)(d)
  title: Sub-processors
  theme: protection
  requirement: >-
    The contract must bar the processor from engaging a sub-processor without the controller's prior written
    authorisation, specific or general. Each sub-processor must be bound to the same data protection duties, and the
    processor stays fully liable for it.
  points:
    - ref: Art. 28(2)
      text: Under a general authorisation the processor must announce planned additions or replacements so that the controller can object; no notice period is fixed.
  elements:
    - label: Prior authorisation
      wording: The Processor shall not engage a Sub-processor without the Controller's prior specific or general written authorisation.
      cues: [prior written authorisation, prior written consent, general authorization, general authorisation, authorises sub-processors, engage subprocessors, engage sub-processor, consent subcontractor]
    - label: Notice of changes and objection
      wording: The Processor shall notify the Controller [period] before adding or replacing a Sub-processor, and the Controller may object.
      cues: [object sub-processor, object subprocessor, new sub-processor, new subprocessor, addition or replacement, intended changes, opportunity to object, specific authorisation]
    - label: Same obligations passed down
      wording: The Processor shall impose the same data protection obligations on each Sub-processor by written contract.
      cues: [same obligations, no less protective, equivalent obligations, substantially similar, impose sub-processor, written agreement subprocessor, flow down]
    - label: Liability for sub-processors
      wording: The Processor remains fully liable to the Controller for the performance of its Sub-processors.
      cues: [fully liable, remain liable, remain responsible, acts omissions, liable sub-processor, liable subprocessor]
  criticality: critical
  documents: [processing-agreement]
  evidence:
    - Sub-processor clause and current list
    - Change notices
    - Sample sub-processor contract
  fix: Require authorisation, advance notice with a right to object, identical terms downstream and full liability for sub-processors.
  questions:
    - What must the contract say about subcontracting?
    - Can we give a general authorisation for sub-processors?
    - How much notice is due before a new sub-processor starts?
    - Who is liable if a sub-processor fails?
  related: ["gdpr:Art. 28", "iso-27001:A.5.21"]

- id: Art. 28(3)(e)
  title: Help with individuals' requests
  theme: assistance
  requirement: >-
    The contract must require the processor to help the controller answer people who exercise their rights. It does so
    with suitable technical and organisational measures, as far as is possible given the nature of the processing.
  elements:
    - label: Assistance with rights requests
      wording: The Processor shall assist the Controller, by appropriate measures, in responding to requests from Data Subjects to exercise their rights.
      cues: [data subject requests, data subject rights, assist respond requests, exercise rights, Chapter III, forward request, access rectification erasure]
  criticality: high
  documents: [processing-agreement]
  evidence:
    - Assistance clause
    - Record of requests forwarded and fulfilled
  fix: Oblige the processor to forward requests promptly and to find, export, correct or delete data in time for your one-month deadline.
  questions:
    - Must a processor help with access and deletion requests?
    - What should a vendor do when our customer writes to it directly?
    - Does the processor answer requests itself?
    - How fast should the supplier help us with a request?
  related: ["gdpr:Art. 12", "gdpr:Art. 15"]

- id: Art. 28(3)(f)
  title: Help with security, breaches and impact assessments
  theme: assistance
  requirement: >-
    The contract must require the processor to help the controller meet Art. 32 to 36: security, breach notices to the
    authority and to individuals, impact assessments and prior consultation. The help reflects the nature of the
    processing and the information that the processor has.
  points:
    - ref: Art. 33(2)
      text: A processor must tell the controller of a breach without undue delay; any limit in hours is for the parties to agree.
  elements:
    - label: Assistance with security and breaches
      wording: The Processor shall notify the Controller of a Personal Data Breach without undue delay and assist it with its security and breach notification obligations.
      cues: [personal data breach, security incident, notify breach, breach notification, Articles 32 36, assist breach, security breach]
    - label: Assistance with assessments and consultation
      wording: The Processor shall assist the Controller with data protection impact assessments and prior consultation of the supervisory authority.
      cues: [impact assessment, prior consultation, DPIA, Articles 32 36, Article 35, consultation supervisory authority]
  criticality: critical
  documents: [processing-agreement]
  evidence:
    - Breach and assistance clauses
    - Breach notices and assessment input received from the processor
  fix: Add a duty to assist with Art. 32 to 36, with a breach notice period short enough for your own 72 hours.
  questions:
    - What breach terms belong in a processing agreement?
    - Must the vendor help with our DPIA?
    - How many hours does a processor have to report an incident to us?
    - Does the supplier have to support a consultation with the regulator?
  related: ["gdpr:Art. 33", "gdpr:Art. 35", "gdpr:Art. 36"]

- id: Art. 28(3)(g)
  title: Deletion or return at the end
  theme: assurance
  requirement: >-
    The contract must require the processor to delete or return all personal data, as the controller chooses, when the
    service ends. Remaining copies must be deleted unless EU or Member State law requires them to be stored.
  points:
    - { ref: Art. 28(3)(g), text: "The GDPR sets no number of days for deleting or returning the data and requires no deletion certificate; both are for the contract." }
  elements:
    - label: Delete or return
      wording: On termination of the Services the Processor shall, at the Controller's choice, delete or return all Personal Data.
      cues: [delete or return, return or destroy, deletion termination, return termination, delete expiry, end of services delete, erase termination]
    - label: Copies deleted
      wording: The Processor shall delete all existing copies unless applicable law requires their storage.
      cues: [existing copies, delete copies, destroy copies, requires storage, retain required law, certify deletion]
  criticality: high
  documents: [processing-agreement]
  evidence:
    - Exit clause
    - Deletion certificate or return receipt for ended contracts
  fix: Give the controller the choice of return or deletion, set a deadline and require written confirmation that copies are gone.
  questions:
    - What happens to the data when a processing contract ends?
    - Who chooses between return and deletion?
    - May the vendor keep backups after termination?
    - Can a processor retain data that the law requires?
  related: ["gdpr:Art. 28", "iso-27001:A.8.10"]

- id: Art. 28(3)(h)
  title: Information, audits and unlawful instructions
  theme: assurance
  requirement: >-
    The contract must require the processor to supply all information needed to show compliance with Art. 28, and to
    allow and support audits and inspections by the controller or its chosen auditor. The processor must also warn the
    controller at once if it thinks that an instruction breaks data protection law.
  points:
    - { ref: Art. 28(3)(h), text: "The GDPR does not say how often audits may take place, how much notice is due or who pays." }
  elements:
    - label: Proof of compliance
      wording: The Processor shall make available to the Controller all information necessary to demonstrate compliance with its obligations.
      cues: [demonstrate compliance, make available information, information necessary, evidence of compliance, audit reports, verify compliance]
    - label: Audits and inspections
      wording: The Processor shall allow for and contribute to audits, including inspections, by the Controller or an auditor it appoints.
      cues: [audits inspections, right to audit, allow audits, conduct audit, on-site inspection, auditor mandated, independent auditor]
    - label: Warning of unlawful instructions
      wording: The Processor shall immediately inform the Controller if it considers that an instruction infringes data protection law.
      cues: [instruction infringes, instruction violates, unlawful instruction, opinion instruction, instruction breaches, instruction conflicts law]
  criticality: high
  documents: [processing-agreement]
  evidence:
    - Audit clause
    - Audit reports or questionnaires received
    - Warnings given about instructions
  fix: Add rights to information and to audit, including on site, and a duty to flag unlawful instructions immediately.
  questions:
    - Must a processing agreement give us audit rights?
    - Can the vendor offer only a certificate instead of an inspection?
    - May we send an outside auditor?
    - What must a processor do if our instruction is illegal?
  related: ["gdpr:Art. 28", "iso-27001:A.5.22"]
