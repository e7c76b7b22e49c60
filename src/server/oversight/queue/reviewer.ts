import { eq } from 'drizzle-orm';
import type { ReviewTier } from '../../../contract/oversight/human-review.js';
import type { Rules } from '../../../contract/oversight/rules.js';
import { findAccount } from '../../accounts/find-account.js';
import { signatureOf } from '../../accounts/passwords/handed-link.js';
import { accounts, members } from '../../accounts/tables.js';
import type { Scope } from '../../platform/access/authorize.js';
import type { Store } from '../../platform/store.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';

/** Someone at work on one organisation's held answers. */
export interface Reviewer {
  id: string;
  /** As the decision record shows it. */
  name: string;
  tier: ReviewTier;
  /** Opens the organisation whose answers these are, which for an expert need not be their own. */
  scope: Scope;
  mayDecideOwn: boolean;
}

export const allowsSelfReview = ({ selfReview }: Rules, memberCount: number): boolean =>
  selfReview ?? memberCount === 1;

export async function reviewerOf(
  store: Store,
  caller: Scope,
  tier: ReviewTier = 'enterprise',
  scope: Scope = caller,
): Promise<Reviewer> {
  const { id, kind } = caller.actor;
  const account = await findAccount(store, eq(accounts.id, id));
  const mayDecideOwn = await readTenant(store, scope, async (tx) =>
    allowsSelfReview(await readRules(tx), await tx.db.$count(members)),
  );
  return { id, name: account ? await signatureOf(store, account) : `${kind} ${id}`, tier, scope, mayDecideOwn };
}

/** Being a reviewer must not show an asker their own held text. */
export const mayRead = (reviewer: Reviewer, { askerId }: { askerId: string }): boolean =>
  askerId !== reviewer.id || reviewer.mayDecideOwn;
