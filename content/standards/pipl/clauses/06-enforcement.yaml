- id: Art. 66
  title: Fines and liability
  theme: enforcement
  requirement: Serious violations carry fines of up to RMB 50 million or 5% of the previous year's turnover, and can lead
    to suspension of business or loss of licences.
  points:
    - text: Ordinary violations bring a correction order, a warning, confiscation of gains and possible app suspension, with a
        fine of up to RMB 1 million for refusing to correct.
    - text: Responsible individuals face RMB 10,000 to 100,000, or in serious cases RMB 100,000 to 1 million and a temporary
        ban from senior posts.
    - ref: Art. 67
      text: Violations are entered in credit records and made public.
    - ref: Art. 69
      text: A handler is liable for harm unless it proves that it was not at fault.
  criticality: high
  questions:
    - What is the maximum fine?
    - Can managers be fined personally?
    - Can our app be suspended?
    - Who bears the burden of proof in a damages claim?
  keywords: [penalties]
  related: [gdpr:Art. 83]
