import { randomUUID } from 'node:crypto';
import { desc, eq, inArray, type SQL } from 'drizzle-orm';
import {
  type ApprovedAnswer,
  FRESH_DAYS,
  MAX_APPROVED_ANSWERS,
  type StaleReason,
} from '../../contract/documents/questionnaires.js';
import { sameWordsKey } from '../../engine/questionnaire/find-earlier.js';
import { profileFacts } from '../../engine/questionnaire/profile-facts.js';
import { readPeople } from '../accounts/read-people.js';
import { operatingRecords } from '../assessments/tables.js';
import { IS_CURRENT } from '../library/read-versions.js';
import { libraryVersions } from '../library/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, notFound } from '../platform/api-error.js';
import { dayOf } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import {
  changeTenant,
  readTenant,
  type TenantReader,
  type TenantWriter,
} from '../platform/tenants/tenant-transaction.js';
import { readProfile } from '../rules/read-profile.js';
import { documentIdsOf } from './stored-rows.js';
import { approvedAnswers, type SourcedDraft } from './tables.js';

const DAY = 86_400_000;
const ANSWERS_PER_INSERT = 500;

export type StoredAnswer = Omit<typeof approvedAnswers.$inferSelect, 'body' | 'vector'> &
  SourcedDraft & { question: string; vector?: Uint8Array };

/** The newest first. */
export async function readApproved({ db, unseal }: TenantReader, where?: SQL): Promise<StoredAnswer[]> {
  const rows = await db.select().from(approvedAnswers).where(where).orderBy(desc(approvedAnswers.approvedAt));
  return rows.map(({ body, vector, ...row }) => ({
    ...row,
    ...unseal(approvedAnswers.body, row.id, body),
    vector: vector ? unseal(approvedAnswers.vector, row.id, vector) : undefined,
  }));
}

/** Returns what tells whether an answer from these sources, approved at that time, needs a new look. */
export async function readStaleness(
  tx: TenantReader,
): Promise<(sources: readonly string[], at: Date) => StaleReason | undefined> {
  const { db } = tx;
  const versions = await db.select({ id: libraryVersions.id }).from(libraryVersions).where(IS_CURRENT);
  const records = await db.select({ id: operatingRecords.id }).from(operatingRecords);
  const facts = profileFacts(await readProfile(tx), dayOf());
  const current = new Set([...versions, ...records, ...facts].map(({ id }) => id));
  return (sources, at) => {
    if (sources.some((id) => !current.has(id))) return 'source_changed';
    return Date.now() - at.getTime() > FRESH_DAYS * DAY ? 'old' : undefined;
  };
}

/**
 * Returns what brings a draft up to date for a person who vouches for it as things are now. A replaced version is no
 * longer quoted, and its successor is watched in its place, so that the next change flags the answer again.
 */
export async function readRenewal(tx: TenantReader): Promise<(answer: SourcedDraft) => SourcedDraft> {
  const columns = { id: libraryVersions.id, documentId: libraryVersions.documentId };
  const documentOf = new Map((await tx.db.select(columns).from(libraryVersions)).map((v) => [v.id, v.documentId]));
  const current = await tx.db.select(columns).from(libraryVersions).where(IS_CURRENT);
  const versionOf = new Map(current.map(({ id, documentId }) => [documentId, id]));
  const stalenessOf = await readStaleness(tx);
  return ({ draft, sources }) => {
    const changed = sources.filter((id) => stalenessOf([id], new Date()));
    const outdated = new Set(changed.map((id) => documentOf.get(id) ?? id));
    return {
      draft: { ...draft, quotes: draft.quotes.filter(({ documentId }) => !outdated.has(documentId)) },
      sources: sources.flatMap((id) => (changed.includes(id) ? (versionOf.get(documentOf.get(id) ?? id) ?? []) : id)),
    };
  };
}

/** Each takes the place of an earlier answer to the same words, and of the one that it corrects. */
export async function keepApproved(
  tx: TenantWriter,
  answers: readonly (SourcedDraft & { rowId: string; question: string; corrects?: string })[],
): Promise<void> {
  const fresh = new Map(answers.map((answer) => [sameWordsKey(answer.question), answer]));
  const corrected = new Set(answers.map(({ corrects }) => corrects));
  const earlier = await readApproved(tx);
  const replaced = earlier.filter(({ id, question }) => corrected.has(id) || fresh.has(sameWordsKey(question)));
  if (earlier.length - replaced.length + fresh.size > MAX_APPROVED_ANSWERS) {
    throw new ApiError('conflict', { key: 'tooManyApprovedAnswers', limit: MAX_APPROVED_ANSWERS });
  }
  await tx.db.delete(approvedAnswers).where(
    inArray(
      approvedAnswers.id,
      replaced.map(({ id }) => id),
    ),
  );
  const values = [...fresh.values()].map(({ rowId, question, draft, sources }) => {
    const id = randomUUID();
    const body = tx.seal(approvedAnswers.body, id, { question, draft, sources });
    return {
      tenantId: tx.scope.tenantId,
      id,
      rowId,
      body,
      documentIds: documentIdsOf(draft),
      approvedBy: tx.scope.actor.id,
    };
  });
  for (let at = 0; at < values.length; at += ANSWERS_PER_INSERT)
    await tx.db.insert(approvedAnswers).values(values.slice(at, at + ANSWERS_PER_INSERT));
}

export async function listApproved(platform: Platform, scope: Scope): Promise<ApprovedAnswer[]> {
  assertCan(scope, 'questionnaire.read');
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, async (tx) => {
    const stalenessOf = await readStaleness(tx);
    return (await readApproved(tx)).map(({ id, question, draft, sources, approvedBy, approvedAt }) => ({
      id,
      question,
      answer: draft.answer,
      // A filled form's free words are both its option and its text.
      option: draft.option && !draft.text.startsWith(draft.option) ? draft.option : undefined,
      isOpen: draft.isOpen,
      text: draft.text,
      by: people.named(approvedBy),
      at: approvedAt.toISOString(),
      stale: stalenessOf(sources, approvedAt),
    }));
  });
}

export function removeApproved(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'questionnaire.approve');
  return changeTenant(platform, scope, async (tx) => {
    const removed = await tx.db
      .delete(approvedAnswers)
      .where(eq(approvedAnswers.id, id))
      .returning({ id: approvedAnswers.id });
    if (removed.length === 0) throw notFound('record');
    tx.audit('approved_answer.removed', id);
  });
}
