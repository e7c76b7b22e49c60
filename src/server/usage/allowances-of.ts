import { DEMO_QUESTIONS, PLANS, UNLIMITED } from '../../contract/commerce/plans.js';
import type { Scope } from '../platform/access/authorize.js';
import type { AllowanceKind } from './tables.js';

/** An office behind one address is not locked out, and clearing cookies is not unlimited. */
const VISITORS_PER_ADDRESS = 5;

export interface Allowance {
  holder: string;
  limit: number;
}

export function currentMonth(): string {
  return new Date().toISOString().slice(0, 7);
}

/** A demo's questions are counted once for the life of its link, under a name that sorts with the month it ends in. */
export function periodOf({ demo }: Scope, kind: AllowanceKind): string {
  return demo && kind === 'question' ? `${demo.expiresAt.toISOString().slice(0, 7)} ${demo.linkId}` : currentMonth();
}

/** The counts that one use is charged to: the tenant's own first, then its address's. */
export function allowancesOf(
  { tenantId, plan, address, demo }: Scope,
  kind: AllowanceKind,
): [Allowance, ...Allowance[]] {
  const questionsLimit = demo ? DEMO_QUESTIONS : PLANS[plan].questionsLimit;
  const limit = kind === 'question' ? questionsLimit : PLANS[plan].reviewsLimit;
  const own = { holder: tenantId, limit };
  if (!address || limit === UNLIMITED) return [own];
  return [own, { holder: `address:${address}`, limit: limit * VISITORS_PER_ADDRESS }];
}
