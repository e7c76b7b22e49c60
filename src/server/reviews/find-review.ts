import { and, eq } from 'drizzle-orm';
import type { StoredReview } from '../../contract/reviews.js';
import { conversations, messages } from '../chat/tables.js';
import { notFound } from '../platform/api-error.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { presentReview } from './present-review.js';
import { type ReviewBody, reviews } from './tables.js';

/** A review from one of the caller's own conversations, or a 404. */
export async function findReview(tx: TenantReader, id: string): Promise<StoredReview & ReviewBody> {
  const [found] = await tx.db
    .select({ review: reviews })
    .from(reviews)
    .innerJoin(messages, eq(messages.id, reviews.id))
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(and(eq(reviews.id, id), eq(conversations.ownerId, tx.scope.actor.id)));
  if (!found) throw notFound('Review');
  return presentReview(tx, found.review);
}
