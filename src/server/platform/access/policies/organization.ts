import { ADMINISTRATOR_ROLES } from '../../../../contract/accounts/account-rules.js';
import { ROLES } from '../../../../contract/accounts/roles.js';
import { PEOPLE, PEOPLE_AND_KEYS, type Policy, type Rule } from '../rule.js';

const administrator = { actors: PEOPLE, roles: ['org_admin'] } satisfies Rule;

export const organizationPolicy = {
  /** Has the portal, and the organisation's own standards. A Free or Pro account has neither. */
  'organization.enter': { actors: PEOPLE_AND_KEYS, roles: ROLES, reads: true },
  'organization.update': { actors: PEOPLE, roles: ADMINISTRATOR_ROLES },
  'organization.manageRules': administrator,
  'organization.manageAnswers': administrator,
  'organization.manageSources': administrator,
  'organization.manageEmbeds': administrator,
  'organization.readAudit': administrator,
  'organization.export': administrator,
  'organization.erase': administrator,
} satisfies Policy;
