- id: Art. 21(2)(i)
  title: Personnel, access and assets
  theme: measures
  requirement: Entities must cover human resources security, access control policies and asset management.
  elements:
    - label: Access control
      wording: Access is granted on a least-privilege basis and reviewed regularly.
      cues: [access control, least privilege, access rights, access review]
    - label: Personnel security
      wording: Staff are screened, bound by security duties and offboarded when they leave.
      cues: [background checks, screening, leavers, offboarding, termination]
    - label: Asset management
      wording: We keep an inventory of assets and their owners.
      cues: [asset inventory, asset register, asset owner, asset management]
  criticality: high
  documents: [access-control-policy, hr-security-policy, asset-management-policy]
  mandatory:
    - Access control policies
  evidence:
    - Access reviews
    - Leaver checklists
    - Asset inventory
  fix: Adopt access rules, a joiner and leaver process and an asset inventory.
  questions:
    - Do we need an access control policy?
    - Is an asset inventory required?
    - What about vetting staff and handling leavers?
    - Must user permissions be managed?
  related: ['iso-27001:A.5.15', 'iso-27001:A.5.9', 'iso-27001:A.6.1']

- id: Art. 21(2)(j)
  title: Multi-factor authentication and secure communications
  theme: measures
  requirement: Where appropriate, entities must use multi-factor or continuous authentication, secured voice, video and
    text communications, and secured emergency communications.
  elements:
    - label: Strong authentication
      wording: Multi-factor authentication is required for remote, privileged and other sensitive access.
      cues: [multi-factor, MFA, two-factor, 2FA, continuous authentication]
    - label: Secure communications
      wording: We use secured voice, video and messaging tools and keep a secure channel for emergencies.
      cues: [secure communications, emergency communication, encrypted messaging, out-of-band]
  criticality: high
  documents: [access-control-policy, password-policy]
  evidence:
    - Authentication settings
    - Emergency channel test
  fix: Enforce multi-factor authentication and set up a secure emergency channel.
  questions:
    - Is MFA mandatory?
    - Are passwords alone enough?
    - Do calls and chats have to be secured?
    - Do we need an emergency communication channel?
  related: ['iso-27001:A.8.5', 'nist-csf:PR.AA-03']

- id: Art. 22
  title: EU assessments of critical supply chains
  theme: measures
  requirement: The Cooperation Group, with the Commission and ENISA, may assess the technical and non-technical risks
    of critical ICT supply chains. Entities must take the results into account under Art. 21(3).
  criticality: low
  questions:
    - Who assesses critical ICT supply chains at EU level?
    - What is a coordinated security risk assessment?
