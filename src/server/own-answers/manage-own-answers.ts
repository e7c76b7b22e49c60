import { randomUUID } from 'node:crypto';
import { eq, inArray } from 'drizzle-orm';
import {
  type NewOwnAnswer,
  OWN_ANSWER_LIMITS,
  type OwnAnswerChange,
  type OwnAnswerFields,
  type StoredOwnAnswer,
} from '../../contract/chat/own-answers.js';
import type { Knowledge } from '../../engine/knowledge/knowledge.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, changedMeanwhile, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, type TenantReader, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { removeUnanswered } from './dismiss-unanswered.js';
import { wordingKeyOf } from './note-unanswered.js';
import { readOwnAnswers } from './read-own-answers.js';
import { ownAnswers, unansweredQuestions } from './tables.js';

function checkClause(knowledge: Knowledge, reference: string): void {
  if (!knowledge.clauseAt(reference)) throw new ApiError('invalid_request', { key: 'unknownClause', reference });
}

async function findOwnAnswer(tx: TenantReader, id: string): Promise<StoredOwnAnswer> {
  const [found] = await readOwnAnswers(tx, eq(ownAnswers.id, id));
  if (!found) throw notFound('answer');
  return found;
}

/** Also takes the questions that are asked in its wordings off the list of unanswered ones. */
async function store(platform: Platform, tx: TenantWriter, id: string, revision: number, fields: OwnAnswerFields) {
  const knowledge = await readKnowledge(platform, tx);
  for (const reference of fields.clauses) checkClause(knowledge, reference);
  const body = tx.seal(ownAnswers.body, id, {
    questions: [...new Set(fields.questions.map((question) => redactForStorage(question)))],
    answer: redactForStorage(fields.answer),
    clauses: [...new Set(fields.clauses)],
  });
  await tx.db
    .insert(ownAnswers)
    .values({ tenantId: tx.scope.tenantId, id, body })
    .onConflictDoUpdate({
      target: [ownAnswers.tenantId, ownAnswers.id],
      set: { body, revision, updatedAt: new Date() },
    });
  const answered = fields.questions.map((question) => wordingKeyOf(platform, tx.scope, question));
  await tx.db.delete(unansweredQuestions).where(inArray(unansweredQuestions.wordingKey, answered));
  return findOwnAnswer(tx, id);
}

export function addOwnAnswer(platform: Platform, scope: Scope, input: NewOwnAnswer): Promise<StoredOwnAnswer> {
  assertCan(scope, 'organization.manageAnswers');
  return changeTenant(platform, scope, async (tx) => {
    if ((await tx.db.$count(ownAnswers)) >= OWN_ANSWER_LIMITS.answers) {
      throw new ApiError('conflict', { key: 'tooManyOwnAnswers', limit: OWN_ANSWER_LIMITS.answers });
    }
    const id = randomUUID();
    if (input.unansweredId) await removeUnanswered(tx, input.unansweredId);
    tx.audit('own_answer.created', id);
    return store(platform, tx, id, 1, input);
  });
}

export function changeOwnAnswer(
  platform: Platform,
  scope: Scope,
  { id, revision, ...fields }: OwnAnswerChange & { id: string },
): Promise<StoredOwnAnswer> {
  assertCan(scope, 'organization.manageAnswers');
  return changeTenant(platform, scope, async (tx) => {
    const before = await findOwnAnswer(tx, id);
    if (revision !== undefined && revision !== before.revision) throw changedMeanwhile(before);
    tx.audit('own_answer.changed', id);
    return store(platform, tx, id, before.revision + 1, fields);
  });
}

/** Chats keep the replies that it gave. */
export function deleteOwnAnswer(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'organization.manageAnswers');
  return changeTenant(platform, scope, async (tx) => {
    await findOwnAnswer(tx, id);
    await tx.db.delete(ownAnswers).where(eq(ownAnswers.id, id));
    tx.audit('own_answer.deleted', id);
  });
}
