import { and, eq } from 'drizzle-orm';
import type { StoredReview } from '../../contract/documents/reviews.js';
import { presentReview } from '../chat/present-review.js';
import { conversations, messages, type ReviewBody, reviews } from '../chat/tables.js';
import { notFound } from '../platform/api-error.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';

/** A review from one of the caller's own conversations, or a 404. */
export async function findReview(tx: TenantReader, id: string): Promise<StoredReview & ReviewBody> {
  const [found] = await tx.db
    .select({ review: reviews })
    .from(reviews)
    .innerJoin(messages, eq(messages.id, reviews.id))
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(and(eq(reviews.id, id), eq(conversations.ownerId, tx.scope.actor.id)));
  if (!found) throw notFound('review');
  return presentReview(tx, found.review);
}
