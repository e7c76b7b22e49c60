import { randomUUID } from 'node:crypto';
import { desc, eq, inArray } from 'drizzle-orm';
import { OWN_ANSWER_LIMITS, UNANSWERED_LIMITS } from '../../contract/chat/own-answers.js';
import type { Answer } from '../../engine/answer/answer.js';
import { wordingOf } from '../chat/wording-of.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { unansweredQuestions } from './tables.js';

export function wordingKeyOf({ keys }: Store, { tenantId }: Scope, question: string): string {
  return keys.digest('unanswered-question', `${tenantId} ${wordingOf(question)}`);
}

/** Short enough to serve as the wording of an answer. */
function shorten(question: string): string {
  const line = question.replace(/\s+/g, ' ').trim();
  const { wordingLength } = OWN_ANSWER_LIMITS;
  return line.length <= wordingLength ? line : `${line.slice(0, wordingLength - 1).replace(/\p{Cs}$/u, '')}…`;
}

/**
 * Keeps a question that got no direct answer for the organisation's administrators, unless it is risky enough to hold.
 * It has no audit entry of its own, which would name the asker.
 */
export async function noteUnanswered(store: Store, tx: TenantWriter, answer: Answer, messageId: string): Promise<void> {
  if (tx.tenant.kind !== 'organization' || answer.fit === 'answer' || answer.risk.hold) return;
  const table = unansweredQuestions;
  const id = randomUUID();
  const fromEmbed = tx.scope.actor.kind === 'embed';
  await tx.db.insert(table).values({
    tenantId: tx.scope.tenantId,
    id,
    messageId,
    wordingKey: wordingKeyOf(store, tx.scope, answer.masked.question),
    question: tx.seal(table.question, id, shorten(answer.masked.question)),
    fromEmbed,
  });
  // Bounded apart, so that a busy embed cannot push out the members' questions.
  const oldest = tx.db
    .select({ id: table.id })
    .from(table)
    .where(eq(table.fromEmbed, fromEmbed))
    .orderBy(desc(table.askedAt))
    .offset(UNANSWERED_LIMITS.kept);
  await tx.db.delete(table).where(inArray(table.id, oldest));
}
