import { inArray } from 'drizzle-orm';
import { UNLIMITED } from '../../contract/commerce/plans.js';
import type { Usage } from '../../contract/commerce/usage.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readCredits } from './add-on-credits.js';
import { allowancesOf, periodOf } from './allowances-of.js';
import { type AllowanceKind, allowanceCounts } from './tables.js';

export async function readUsage(tx: TenantReader): Promise<Usage> {
  const { db, scope } = tx;
  const holders = allowancesOf(scope, 'question').map(({ holder }) => holder);
  const counts = await db.select().from(allowanceCounts).where(inArray(allowanceCounts.holder, holders));

  const isLimited = (kind: AllowanceKind) => allowancesOf(scope, kind)[0].limit !== UNLIMITED;
  const credits = isLimited('question') || isLimited('review') ? await readCredits(tx) : { question: 0, review: 0 };

  function figures(kind: AllowanceKind) {
    const current = counts.filter((row) => row.kind === kind && row.month === periodOf(scope, kind));
    const usedBy = (holder: string) => current.find((row) => row.holder === holder)?.used ?? 0;
    const allowances = allowancesOf(scope, kind);
    const [{ holder, limit }] = allowances;
    const least = Math.min(...allowances.map((allowance) => allowance.limit - usedBy(allowance.holder)));
    // How much an organisation asks is not for its embeds' visitors to know.
    const used = scope.actor.kind === 'embed' ? 0 : usedBy(holder);
    return { used, limit, remaining: limit === UNLIMITED ? UNLIMITED : Math.max(0, least) + credits[kind] };
  }

  const questions = figures('question');
  const reviews = figures('review');
  return {
    plan: scope.plan,
    questionsUsed: questions.used,
    questionsLimit: questions.limit,
    questionsRemaining: questions.remaining,
    documentReviewsUsed: reviews.used,
    documentReviewsLimit: reviews.limit,
    documentReviewsRemaining: reviews.remaining,
    demoLinkId: scope.demo?.linkId,
  };
}
