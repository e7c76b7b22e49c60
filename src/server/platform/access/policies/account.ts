import { ADMINISTRATOR_ROLES } from '../../../../contract/accounts/account-rules.js';
import { PEOPLE, PEOPLE_AND_KEYS, type Policy } from '../rule.js';

/** The caller's own account. An API key manages none. */
export const accountPolicy = {
  'account.create': { actors: ['visitor'] },
  'account.identify': { actors: PEOPLE_AND_KEYS, auditors: true, reads: true },
  'account.manage': { actors: PEOPLE, auditors: true },
  'account.export': { actors: ['user', 'visitor'], auditors: true },
  /** At /mcp, where each tool then asks for its own action. */
  'apiKey.useTools': { actors: ['api-key'], reads: true },
  'apiKey.manage': { actors: PEOPLE },
  'apiKey.manageAll': { actors: PEOPLE, roles: ADMINISTRATOR_ROLES },
} satisfies Policy;
