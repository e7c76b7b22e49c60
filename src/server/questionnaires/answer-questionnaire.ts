import { and, eq, sql } from 'drizzle-orm';
import type { Language } from '../../contract/languages.js';
import { packVector } from '../../engine/models/vector-matrix.js';
import type { Holdings } from '../../engine/questionnaire/answer-part.js';
import { answerRow } from '../../engine/questionnaire/answer-row.js';
import { earlierQuestions, sameWordsKey } from '../../engine/questionnaire/find-earlier.js';
import { indexProfile, indexRecords } from '../../engine/questionnaire/index-records.js';
import { isProfileFact, type ProfileFact, profileFacts } from '../../engine/questionnaire/profile-facts.js';
import { operatingRecords } from '../assessments/tables.js';
import { IS_UNFINISHED } from '../library/read-versions.js';
import { currentVersions, searchableDocuments } from '../library/searchable-documents.js';
import { libraryVersions } from '../library/tables.js';
import { authorizeSystem, type Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { dayOf } from '../platform/days.js';
import { toApiError } from '../platform/http/reply-with-error.js';
import type { Job } from '../platform/jobs/job.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, readTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readProfile } from '../rules/read-profile.js';
import { readApproved, readStaleness } from './approved-answers.js';
import { openPolisher } from './open-polisher.js';
import { inForm, openQuestionnaire, readRows, type StoredRow, writeRow } from './stored-rows.js';
import { approvedAnswers, questionnaireRows, questionnaires, type RowBody } from './tables.js';

/** After this long the form goes to the back of the queue. */
const TURN_MILLISECONDS = 20_000;
const ROWS_PER_TURN = 200;
const VECTORS_PER_WRITE = 200;
const MAX_FAULTS = 3;
/** For models that are not there yet, and for documents that are still being read. */
const PAUSE_MILLISECONDS = 2000;

const IS_WAITING = eq(questionnaireRows.state, 'waiting');
const isAnswering = (id: string) => and(eq(questionnaires.id, id), eq(questionnaires.status, 'answering'));

function quietly<Result>(
  platform: Platform,
  scope: Scope,
  work: (tx: TenantWriter) => Promise<Result>,
): Promise<Result> {
  return changeTenant(platform, scope, (tx) => {
    tx.skipAudit();
    return work(tx);
  });
}

async function readEarlier(platform: Platform, scope: Scope, facts: readonly ProfileFact[], signal: AbortSignal) {
  const { models } = platform.engine;
  // A policy's next version may well say the same, but a certificate that has expired proves nothing.
  const stands = (id: string): boolean => !isProfileFact(id) || facts.some((fact) => fact.id === id);
  const all = (await readTenant(platform, scope, (tx) => readApproved(tx))).filter(({ sources }) =>
    sources.every(stands),
  );
  const lacking = all.filter(({ vector }) => !vector);
  for (let at = 0; at < lacking.length; at += VECTORS_PER_WRITE) {
    const batch = lacking.slice(at, at + VECTORS_PER_WRITE);
    const vectors = await models.embed(
      'multilingual',
      batch.map(({ question }) => question),
      { role: 'query', signal },
    );
    await quietly(platform, scope, async ({ db, seal }) => {
      for (const [position, answer] of batch.entries()) {
        answer.vector = new Uint8Array(packVector(vectors[position] as Float32Array).buffer);
        await db
          .update(approvedAnswers)
          .set({ vector: seal(approvedAnswers.vector, answer.id, answer.vector) })
          .where(eq(approvedAnswers.id, answer.id));
      }
    });
  }
  return earlierQuestions(
    models,
    all.map((answer) => ({ ...answer, vector: Int8Array.from(answer.vector ?? []) })),
  );
}

/** Returns what drafts one row: from an approved answer to the same question, or else from the library. */
async function openDrafter(platform: Platform, scope: Scope, language: Language, signal: AbortSignal) {
  const { models } = platform.engine;
  const { versions, records, facts, stalenessOf } = await readTenant(platform, scope, async (tx) => {
    const stored = await tx.db.select({ id: operatingRecords.id, head: operatingRecords.head }).from(operatingRecords);
    const opened = stored.map(({ id, head }) => ({ id, ...tx.unseal(operatingRecords.head, id, head) }));
    return {
      versions: await currentVersions(tx),
      records: opened,
      facts: profileFacts(await readProfile(tx), dayOf()),
      stalenessOf: await readStaleness(tx),
    };
  });
  const profile = await indexProfile(models, facts, language, signal);
  const holdings: Holdings = {
    documents: [...(await searchableDocuments(platform, scope, versions)), ...profile.documents],
    records: [...(await indexRecords(models, records, signal)), ...profile.records],
  };
  const findEarlier = await readEarlier(platform, scope, facts, signal);
  const versionOf = new Map(versions.map(({ documentId, id }) => [documentId, id]));

  return async (question: string): Promise<Partial<RowBody>> => {
    const earlier = await findEarlier(question, signal);
    if (!earlier) {
      const draft = await answerRow(models, holdings, question, language, signal);
      return {
        draft,
        sources: [...new Set(draft.quotes.map(({ documentId }) => versionOf.get(documentId) ?? documentId))],
      };
    }
    const { id, sources, approvedBy: by, approvedAt } = earlier;
    // Nobody has approved that the two wordings ask the same, so such a row must not sink to the end of the review.
    const certainty = sameWordsKey(earlier.question) === sameWordsKey(question) ? 1 : 0.5;
    const draft = { ...earlier.draft, caution: undefined, certainty: stalenessOf(sources, approvedAt) ? 0 : certainty };
    return {
      draft,
      sources,
      isEdited: true,
      reused: { id, question: earlier.question, by, at: approvedAt.toISOString() },
    };
  };
}

async function answerRows(platform: Platform, scope: Scope, id: string, signal: AbortSignal): Promise<void> {
  const { language, providerFailed, rows } = await readTenant(platform, scope, async (tx) => ({
    ...(await openQuestionnaire(tx, id)),
    rows: await readRows(tx, and(inForm(id), IS_WAITING), ROWS_PER_TURN),
  }));
  const draftRow = await openDrafter(platform, scope, language, signal);
  const turnEnds = Date.now() + TURN_MILLISECONDS;
  const polisher = openPolisher(platform, scope, { id, providerFailed }, signal);
  try {
    for (const { id: rowId, body } of rows) {
      const drafted = await draftRow(body.form.question);
      if (drafted.draft && !drafted.reused) drafted.draft = await polisher.polish(drafted.draft);
      const isStored = await quietly(platform, scope, async (tx) => {
        const [row] = await readRows(tx, and(eq(questionnaireRows.id, rowId), IS_WAITING));
        const sources = drafted.reused ? [] : (drafted.sources ?? []);
        // A document that was deleted meanwhile must not be quoted.
        if (sources.length > 0 && (await readStaleness(tx))(sources, new Date())) return false;
        if (row)
          await writeRow(tx, { ...row, state: 'drafted', body: { ...row.body, ...drafted } } satisfies StoredRow);
        return row !== undefined;
      });
      if (!isStored || Date.now() > turnEnds) return;
    }
  } finally {
    await polisher.close();
  }
}

async function takeTurn(platform: Platform, scope: Scope, id: string, signal: AbortSignal): Promise<void> {
  // A turn counts as a fault until it ends, since one that takes the process down leaves nobody to count it.
  const begun = await quietly(platform, scope, async ({ db }) => {
    const [form] = await db
      .update(questionnaires)
      .set({ faults: sql`${questionnaires.faults} + 1` })
      .where(isAnswering(id))
      .returning({ faults: questionnaires.faults });
    if (form && form.faults > MAX_FAULTS)
      await db.update(questionnaires).set({ status: 'failed' }).where(isAnswering(id));
    return (
      form && form.faults <= MAX_FAULTS && { isLibraryBusy: (await db.$count(libraryVersions, IS_UNFINISHED)) > 0 }
    );
  });
  if (!begun) return;
  let mustWait = begun.isLibraryBusy;
  try {
    if (!mustWait) await answerRows(platform, scope, id, signal);
  } catch (error) {
    // A shutdown, or models that are not there yet, say nothing about the form.
    if (!signal.aborted && toApiError(error).code !== 'unavailable') throw error;
    mustWait = true;
  }
  await quietly(platform, scope, async (tx) => {
    const isDone = (await tx.db.$count(questionnaireRows, and(inForm(id), IS_WAITING))) === 0;
    await tx.db
      .update(questionnaires)
      .set({ faults: 0, status: isDone ? 'ready' : 'answering' })
      .where(isAnswering(id));
    if (!isDone) await requestTurn(platform, tx, id, new Date(Date.now() + (mustWait ? PAUSE_MILLISECONDS : 0)));
  });
}

/** The rows say how far it has come, and the job only wakes a worker. So it can stop anywhere, or run twice. */
export const answerQuestionnaire: Job<Platform, { tenantId: string; id: string }> = {
  name: 'answer-questionnaire',
  oneWaitingPer: ({ id }) => id,
  async run(platform, { tenantId, id }, stopping) {
    try {
      await takeTurn(platform, await authorizeSystem(platform, 'questionnaires', tenantId), id, stopping);
    } catch (error) {
      // The form, or the whole organisation, may be deleted at any point.
      if (toApiError(error).code !== 'not_found') throw error;
    }
  },
};

function requestTurn({ jobs }: Platform, tx: TenantWriter, id: string, startAfter?: Date): Promise<void> {
  return jobs.enqueue(tx, answerQuestionnaire, { tenantId: tx.scope.tenantId, id }, startAfter);
}

/** Takes up a form whose answering failed. In a finished one, it drafts again what no person has edited or approved. */
export function startAnswering(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'questionnaire.update');
  return changeTenant(platform, scope, async (tx) => {
    const { status } = await openQuestionnaire(tx, id);
    if ((await tx.db.$count(questionnaireRows, inForm(id))) === 0) throw new ApiError('conflict', 'chooseSheet');
    const drafts =
      status === 'ready' ? await readRows(tx, and(inForm(id), eq(questionnaireRows.state, 'drafted'))) : [];
    for (const row of drafts.filter(({ body }) => !body.isEdited))
      await writeRow(tx, { ...row, state: 'waiting', body: { form: row.body.form, comments: row.body.comments } });
    await tx.db
      .update(questionnaires)
      .set({ status: 'answering', faults: 0, providerFailed: false })
      .where(eq(questionnaires.id, id));
    await requestTurn(platform, tx, id);
    tx.audit('questionnaire.started', id);
  });
}

/** Wakes a worker for forms whose job is gone, as after a restore or a long outage of the database. */
export function resumeAnswering(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'questionnaires',
    (db) =>
      db
        .select({ tenantId: questionnaires.tenantId, id: questionnaires.id })
        .from(questionnaires)
        .where(eq(questionnaires.status, 'answering')),
    (scope, { id }) => quietly(platform, scope, (tx) => requestTurn(platform, tx, id)),
  );
}
