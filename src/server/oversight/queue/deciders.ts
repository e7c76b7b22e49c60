import { arrayOverlaps } from 'drizzle-orm';
import type { Rules } from '../../../contract/oversight/rules.js';
import { type AccountRecord, askerOf, findAccounts, hasExpired } from '../../accounts/find-account.js';
import { listMembers } from '../../accounts/list-members.js';
import { members } from '../../accounts/tables.js';
import { can } from '../../platform/access/can.js';
import { heldAnswerPolicy } from '../../platform/access/policies/held-answer.js';
import type { Store } from '../../platform/store.js';
import { allowsSelfReview } from './reviewer.js';

/** Who can work on one organisation's held answers now, by tier. */
export interface Deciders {
  enterprise: string[];
  expert: string[];
  memberCount: number;
}

const idsOf = (accounts: AccountRecord[], action: 'heldAnswer.reviewAsExpert' | 'heldAnswer.review'): string[] =>
  accounts.filter((account) => !hasExpired(account) && can(askerOf(account), action)).map(({ id }) => id);

/** Opens transactions of its own. */
export async function findDeciders(store: Store, tenantId: string): Promise<Deciders> {
  const own = await listMembers(store, tenantId);
  const experts = await findAccounts(
    store,
    arrayOverlaps(members.roles, [...heldAnswerPolicy['heldAnswer.reviewAsExpert'].roles]),
  );
  return {
    enterprise: idsOf(own, 'heldAnswer.review'),
    expert: idsOf(experts, 'heldAnswer.reviewAsExpert'),
    memberCount: own.length,
  };
}

export function hasReviewerFor({ enterprise, memberCount }: Deciders, rules: Rules, askerId: string): boolean {
  return enterprise.some((id) => id !== askerId || allowsSelfReview(rules, memberCount));
}

export function hasExpertFor({ expert, memberCount }: Deciders, rules: Rules, askerId: string): boolean {
  return rules.expertAccess && expert.some((id) => id !== askerId || allowsSelfReview(rules, memberCount));
}
