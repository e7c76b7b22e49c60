- id: Art. 23
  title: Reporting significant incidents
  theme: reporting
  requirement: Entities must send their CSIRT or competent authority an early warning within 24 hours of becoming aware
    of a significant incident, a notification within 72 hours, and a final report within one month of that notification.
    The first two are due sooner if that is possible without undue delay.
  points:
    - ref: Art. 23(3)
      text: An incident is significant if it has caused or could cause severe disruption of services or financial loss
        to the entity, or considerable damage to others.
    - ref: Art. 23(4)(a)
      text: The 24-hour early warning says whether a malicious or unlawful cause is suspected and whether other countries
        could be affected.
    - ref: Art. 23(4)(b)
      text: The 72-hour notification gives a first assessment of severity and impact, and any indicators of compromise.
    - ref: Art. 23(4)(c)
      text: An intermediate report is due only when the CSIRT or authority asks for one.
    - ref: Art. 23(4)(d)
      text: The final report, due one month after the notification, describes the incident, its likely root cause, the
        mitigation and any cross-border impact.
    - ref: Art. 23(4)(e)
      text: If the incident is still going on at that point, send a progress report, and the final report within one month
        of dealing with it.
    - ref: Art. 23(4)
      text: Trust service providers have 24 hours, not 72, to notify incidents affecting their trust services.
    - ref: Art. 23(1)
      text: Where appropriate, tell service recipients without undue delay about significant incidents likely to affect
        them; notifying does not itself increase liability.
    - ref: Art. 23(2)
      text: Where applicable, promptly tell recipients exposed to a significant cyber threat what they can do about it
        and, if appropriate, what the threat is.
    - ref: Art. 23(5)
      text: The CSIRT or authority should answer an early warning within 24 hours where possible, with advice on request.
    - ref: Art. 23(7)
      text: Where the public interest or the handling of an incident calls for it, authorities may inform the public, or
        make the entity do so, after consulting it.
    - ref: Art. 23(11)
      text: For digital and trust service providers, Regulation 2024/2690 makes an incident significant if direct loss
        could exceed EUR 500,000 or 5% of annual turnover, whichever is lower, or it could involve stolen trade secrets,
        death or considerable harm to health, among other tests.
    - ref: Art. 23(11)
      text: Under Regulation 2024/2690, a complete cloud service outage of more than 30 minutes is significant, but scheduled
        maintenance is not.
  elements:
    - label: Early warning and notification
      wording: We send [CSIRT] an early warning within 24 hours and a notification within 72 hours of becoming aware of
        a significant incident.
      limit: within 24 hours
      cues: [24 hours, 72 hours, early warning, notify CSIRT, competent authority]
    - label: Final report
      wording: A final report with the root cause and mitigation follows within one month.
      limit: within 1 month
      cues: [final report, one month, 30 days]
    - label: Customers informed
      wording: We promptly tell affected customers about significant incidents and threats.
      cues: [notify customers, inform customers, service recipients, affected users]
  criticality: critical
  documents: [incident-response-plan, breach-notification-procedure]
  mandatory:
    - Early warning, incident notification and final report
  evidence:
    - Reports sent, with times
    - Significance assessments
  fix: Add the significance test, the three deadlines and the CSIRT's contact details to the incident plan.
  questions:
    - How quickly must we report a cyber incident?
    - What makes an incident significant?
    - Ransomware has stopped our services. Who do we notify?
    - When is the final report due?
    - Do we have to tell our customers?
    - What goes into the early warning?
  keywords: [deadline, breach notification, outage, timeline]
  related: ['gdpr:Art. 33', 'dora:Art. 19', 'iso-27001:A.5.26']

- id: Art. 24
  title: European cybersecurity certification
  theme: reporting
  requirement: NIS2 does not itself require a certificate. Member States, or the Commission by delegated act, may require
    entities to use ICT products, services or processes certified under a European cybersecurity scheme. A delegated act
    may also make categories of entity obtain such a certificate themselves.
  criticality: low
  questions:
    - Do we need to be certified?
    - Can we be made to buy certified products?

- id: Art. 25
  title: Standards
  theme: reporting
  requirement: Member States encourage the use of European and international security standards without favouring any
    technology. No particular standard is compulsory, and the Directive gives none a presumption of compliance.
  criticality: low
  questions:
    - Is a specific security standard required?
    - Does an ISO certificate prove compliance?
