import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { PRIORITIES, type Priority } from '../../../contract/chat/answer.js';
import type { ReviewTier } from '../../../contract/oversight/human-review.js';
import type { Queue, QueueQuery } from '../../../contract/oversight/review-queue.js';
import type { Queries } from '../../platform/db/run-transaction.js';
import { countWhere, IS_PENDING } from '../standing.js';
import { heldAnswers } from '../tables.js';
import type { Reviewer } from './reviewer.js';

export interface QueuePage extends Pick<Queue, 'counts' | 'ownHeld' | 'more'> {
  /** Most urgent first. */
  items: { tenantId: string; id: string }[];
}

const { id, tenantId, askerId, priority, createdAt, escalatedAt, enterpriseDeadline, expertDeadline } = heldAnswers;

const URGENCY = sql`array_position(${sql.raw(`'{${PRIORITIES.join()}}'::text[]`)}, ${priority})`;
const IS_BREACHED: Record<ReviewTier, SQL> = {
  enterprise: sql`coalesce(${escalatedAt}, now()) >= ${enterpriseDeadline}`,
  expert: sql`now() >= ${expertDeadline}`,
};

export const pendingAt = (tier: ReviewTier): SQL | undefined => and(IS_PENDING, eq(heldAnswers.tier, tier));

/** One page of what waits for this reviewer, and the counts of all of it. No text is read. */
export async function pageQueue(db: Queries, reviewer: Reviewer, query: QueueQuery, only?: SQL): Promise<QueuePage> {
  const waiting = and(pendingAt(reviewer.tier), only);
  const readable = reviewer.mayDecideOwn ? sql`true` : ne(askerId, reviewer.id);
  const groups = await db
    .select({
      priority,
      all: countWhere(sql`true`),
      readable: countWhere(readable),
      overdue: countWhere(sql`${readable} AND ${IS_BREACHED[reviewer.tier]}`),
    })
    .from(heldAnswers)
    .where(waiting)
    .groupBy(priority);
  const items = await db
    .select({ tenantId, id })
    .from(heldAnswers)
    .where(and(waiting, readable, query.priority && eq(priority, query.priority)))
    .orderBy(URGENCY, createdAt, id)
    .offset(query.offset)
    .limit(query.limit + 1);

  const total = (column: 'all' | 'readable' | 'overdue'): number => groups.reduce((sum, row) => sum + row[column], 0);
  const of = (wanted: Priority): number => groups.find((row) => row.priority === wanted)?.readable ?? 0;
  return {
    items: items.slice(0, query.limit),
    more: items.length > query.limit,
    counts: {
      critical: of('critical'),
      high: of('high'),
      medium: of('medium'),
      low: of('low'),
      overdue: total('overdue'),
    },
    ownHeld: total('all') - total('readable'),
  };
}

export function inOrderOf<Item extends { id: string }>(page: QueuePage['items'], found: Item[]): Item[] {
  return page.flatMap((item) => found.find((one) => one.id === item.id) ?? []);
}
