/** The actions of the server's policies that a page asks about. What depends on a record comes with that record. */
export const ABILITIES = [
  'apiKey.manage',
  'heldAnswer.review',
  'heldAnswer.reviewAsExpert',
  'installation.manage',
  'member.manage',
  'organization.enter',
  'organization.export',
  'organization.update',
  'register.read',
] as const;
