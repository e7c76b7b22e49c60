- id: Art. 8A
  title: Reusing data for a new purpose
  theme: principles
  requirement: Personal data may be reused only for a purpose compatible with the original one, judged by the link
    between them, the context, the kind of data, the consequences and the safeguards.
  points:
    - ref: Art. 8A(3)
      text: Reuse counts as compatible with fresh consent, for safeguarded research, archiving or statistics, to comply
        with the principles, under an Annex 2 condition, or where law authorises it for a listed public objective.
    - ref: Art. 8A(4)
      text: Data collected on consent normally needs new consent for another purpose; the exceptions are compliance
        with the principles, and Annex 2 or legally authorised cases where asking cannot reasonably be expected.
  criticality: medium
  questions:
    - Can we use data we already hold for something else?
    - What is the compatibility test?
    - May we analyse old customer records for a new product?
    - Do we have to ask again when the purpose changes?
  keywords: [further processing, repurposing, secondary use]
  related: ["gdpr:Art. 6"]

- id: Art. 9
  title: Special category data
  theme: principles
  requirement: Special category data may be used only with both a lawful basis and one of ten conditions, such as
    explicit consent or employment law. It covers health, genetics, biometrics used to identify someone, race or ethnicity,
    political opinions, religious or philosophical beliefs, union membership, sex life and sexual orientation.
  points:
    - ref: Art. 9(5)
      text: The conditions for employment, substantial public interest, health care, public health and research also
        depend on section 10 of the Data Protection Act 2018.
    - text: Schedule 1 to the Data Protection Act 2018 requires an appropriate policy document for the employment
        condition and most substantial public interest conditions (unconfirmed).
    - ref: Art. 11A
      text: Ministers may add further special categories by regulations.
  elements:
    - label: A condition for sensitive data
      wording: We use special category data only under a recorded Article 9 condition and, where needed, a Schedule
        1 condition.
      cues: [special category, sensitive data, explicit consent, Schedule 1, appropriate policy document]
  onlyIf: The organisation holds special category data.
  criticality: critical
  documents: [data-protection-policy]
  evidence:
    - Register of special category data and its conditions
    - Appropriate policy document
  fix: List the sensitive data that you hold and record the condition for each use.
  questions:
    - Which kinds of information are treated as sensitive?
    - Can we keep staff sickness records?
    - What is an appropriate policy document?
    - May we use fingerprints for clocking in?
  keywords: [APD, medical, DPA 2018, diversity monitoring]
  related: ["gdpr:Art. 9"]

- id: Art. 10
  title: Criminal offence data
  theme: principles
  requirement: Data about convictions and offences may be processed only under official authority, or where UK law
    or relevant international law authorises it with safeguards.
  points:
    - ref: Art. 10(1)
      text: A comprehensive register of convictions is reserved to official authority.
    - text: A private organisation needs a condition from Schedule 1 to the Data Protection Act 2018, which also covers
        allegations (unconfirmed).
  criticality: high
  questions:
    - May we run criminal record checks on applicants?
    - Can we store a DBS result?
    - Are allegations of theft specially protected?
    - Can we keep a list of offenders?
  keywords: [DBS, Disclosure Scotland, background check, vetting]
  related: ["gdpr:Art. 10"]
