- id: "5.1"
  title: Leadership and commitment
  theme: leadership
  requirement: >-
    Top management must lead the SMS: see that policy, objectives and the service management plan exist and fit
    strategy, assign decision rights, define what brings value to customers, keep control of other parties and
    provide resources.
  elements:
    - label: Top management leads
      wording: Top management directs service management and provides its resources.
      cues: [top management, senior management, leadership commitment, CIO]
  criticality: high
  documents: [service-management-plan]
  evidence:
    - Leadership minutes
    - Approved plan
  fix: Have leadership approve the plan and review service results.
  questions:
    - What must executives do for service management?
    - What will the auditor ask our CIO?
    - Who decides what value means for customers?
  related: ['iso-27001:5.1']

- id: 5.2.1
  title: Establishing the service management policy
  theme: leadership
  requirement: >-
    Top management must set a service management policy that suits the organisation's purpose, frames objectives,
    and commits to meeting applicable requirements and to improving the SMS and the services.
  elements:
    - label: Policy with commitments
      wording: Our service management policy commits us to meeting requirements and continually improving our
        services.
      cues: [service management policy, ITSM policy, service policy]
  criticality: high
  documents: [service-management-plan]
  mandatory:
    - Service management policy
  evidence:
    - Approved policy
    - Objectives traced to it
  fix: Approve a short policy with both commitments.
  questions:
    - What must a service management policy say?
    - Who approves the ITSM policy?
    - Can it be merged with our quality policy?
  related: ['iso-27001:5.2']

- id: 5.2.2
  title: Communicating the service management policy
  theme: leadership
  requirement: >-
    Keep the service management policy in writing, communicate it internally and make it available to interested
    parties as appropriate.
  elements:
    - label: Policy communicated
      wording: The policy is communicated to service staff and available to customers and suppliers.
      cues: [policy communicated, policy available, policy published]
  criticality: low
  documents: [service-management-plan]
  evidence:
    - Published policy
    - Staff notice
  fix: Publish the policy where service teams work.
  questions:
    - Must customers see our service policy?
    - How do we share the policy with support teams?
    - Should suppliers get the service policy?
  related: ['iso-27001:5.2']

- id: "5.3"
  title: Roles, responsibilities and authorities
  theme: leadership
  requirement: >-
    Top management must assign and communicate the roles for the SMS and the services, including who ensures conformity
    and who reports on performance.
  elements:
    - label: Service roles assigned
      wording: Service and process owners are assigned, and [role] reports on the SMS to top management.
      cues: [service owner, process owner, roles responsibilities, service manager, RACI]
  criticality: medium
  documents: [roles-and-responsibilities, service-management-plan]
  evidence:
    - Responsibility matrix
    - Reports to top management
  fix: Name an owner for each service and process.
  questions:
    - Does every service need an owner?
    - Can one person own several ITSM processes?
    - Who reports on the SMS to leadership?
  related: ['iso-27001:5.3']
