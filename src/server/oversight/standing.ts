import { type SQL, sql } from 'drizzle-orm';
import type { OrganizationStanding } from '../../contract/oversight/governance.js';
import { tenants } from '../platform/tables.js';
import { heldAnswers } from './tables.js';

const { id, status, priority, escalatedAt, enterpriseDeadline, expertDeadline, createdAt, decidedAt } = heldAnswers;

/** The first deadline that the item missed or can still miss. Being escalated for lateness does not make it timely. */
export const DUE_AT = sql`CASE WHEN ${escalatedAt} < ${enterpriseDeadline} THEN ${expertDeadline} ELSE ${enterpriseDeadline} END`;
/** Written out, so that a prepared statement can use the index of pending answers. */
export const IS_PENDING = sql`${status} = 'pending'`;
export const IS_OVERDUE = sql`(${IS_PENDING} AND ${DUE_AT} <= now())`;
export const MEAN_REVIEW_MINUTES = sql<
  number | null
>`round((avg(extract(epoch FROM ${decidedAt} - ${createdAt})) / 60)::numeric, 1)::float8`;

export const countWhere = (condition: SQL): SQL<number> =>
  sql`count(${id}) FILTER (WHERE ${condition})`.mapWith(Number);

/** Joins `tenants` to what `REVIEW_COUNTS` reads row by row. Decided answers pile up, and are counted in an index. */
export const PENDING_OF_TENANT = sql`${heldAnswers.tenantId} = ${tenants.id} AND ${IS_PENDING}`;

export const REVIEW_COUNTS = {
  completedReviews:
    sql`(SELECT count(*) FROM held_answers decided WHERE decided.tenant_id = ${tenants.id} AND decided.decided_at IS NOT NULL)`.mapWith(
      Number,
    ),
  pendingReviews: countWhere(IS_PENDING),
  overdueReviews: countWhere(IS_OVERDUE),
  criticalOverdue: countWhere(sql`${IS_OVERDUE} AND ${priority} = 'critical'`),
};

export function standingOf(counts: Record<keyof typeof REVIEW_COUNTS, number>): OrganizationStanding {
  const { completedReviews, pendingReviews, overdueReviews, criticalOverdue } = counts;
  const due = completedReviews + overdueReviews;
  const share = due === 0 ? 1 : completedReviews / due;
  const shortfall = share < 0.7 || criticalOverdue > 0 ? 'non_compliant' : 'at_risk';
  return {
    ...counts,
    totalReviews: completedReviews + pendingReviews,
    complianceScore: due === 0 ? null : Math.round(share * 100),
    complianceStatus: overdueReviews === 0 ? 'compliant' : shortfall,
  };
}
