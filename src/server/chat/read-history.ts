import { desc, eq } from 'drizzle-orm';
import type { Turn } from '../../engine/answer/answer.js';
import type { Results } from '../../engine/answer/own-work.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { isWithheld, partsOf } from './present-message.js';
import { messages, reviews } from './tables.js';

const RECENT_MESSAGES = 40;

export interface PastTurn extends Turn {
  /** The answer is held or was rejected, and `parts` is the notice that says so. */
  withheld: boolean;
}

/** The latest questions that got a reply, oldest first. */
export async function readHistory(tx: TenantReader, conversationId: string): Promise<PastTurn[]> {
  const rows = await tx.db
    .select()
    .from(messages)
    .where(eq(messages.conversationId, conversationId))
    .orderBy(desc(messages.position))
    .limit(RECENT_MESSAGES);
  return rows.toReversed().flatMap((answer) => {
    const question = rows.find(({ id }) => id === answer.replyTo);
    if (!question) return [];
    const body = tx.unseal(messages.body, answer.id, answer.body);
    const asked = tx.unseal(messages.body, question.id, question.body).shown;
    return {
      question: asked.content,
      parts: partsOf(body),
      citations: body.cited ?? [],
      memo: body.memo,
      withheld: isWithheld(body.shown),
    };
  });
}

export async function readLastReview(tx: TenantReader, conversationId: string): Promise<Results | undefined> {
  const [last] = await tx.db
    .select({ id: reviews.id, body: reviews.body })
    .from(reviews)
    .innerJoin(messages, eq(messages.id, reviews.id))
    .where(eq(messages.conversationId, conversationId))
    .orderBy(desc(messages.position))
    .limit(1);
  return last && tx.unseal(reviews.body, last.id, last.body);
}
