import { count, desc } from 'drizzle-orm';
import type { Questionnaire, QuestionnaireRow, QuestionnaireSummary } from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import { answerValue } from '../../engine/questionnaire/cell-values.js';
import { type People, readPeople } from '../accounts/read-people.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { tasks } from '../tasks/tables.js';
import { readStaleness } from './approved-answers.js';
import { inForm, openQuestionnaire, readRows, type StoredRow } from './stored-rows.js';
import { questionnaireRows, questionnaires } from './tables.js';

function countsOf(states: readonly { state: StoredRow['state']; total: number }[]): QuestionnaireSummary['counts'] {
  const sum = (wanted?: StoredRow['state']): number =>
    states.reduce((all, { state, total }) => all + ((wanted ?? state) === state ? total : 0), 0);
  return { rows: sum(), filled: sum('filled'), drafted: sum('drafted'), approved: sum('approved') };
}

/** The rows that have a task. */
export async function readTasked({ db, unseal }: TenantReader, id: string): Promise<Set<string | undefined>> {
  const stored = await db
    .select()
    .from(tasks)
    .where(isAbout(tasks, { kind: 'questionnaire', id }));
  return new Set(stored.map((task) => unseal(tasks.body, task.id, task.body).clause));
}

export async function rowPresenter(
  tx: TenantReader,
  { named }: People,
  { id, language }: { id: string; language: Language },
): Promise<(row: StoredRow) => QuestionnaireRow> {
  const [stalenessOf, tasked] = [await readStaleness(tx), await readTasked(tx, id)];
  return ({
    id: key,
    revision,
    body: { form, draft, comments, reused, sources = [] },
    assigneeId,
    approvedBy,
    approvedAt,
  }) => ({
    ...form,
    key,
    revision,
    draft,
    value: draft && answerValue(form, draft, language),
    assignee: assigneeId ? named(assigneeId) : undefined,
    comments: comments.map((comment) => ({ ...comment, by: named(comment.by) })),
    approval: approvedBy && approvedAt ? { by: named(approvedBy), at: approvedAt.toISOString() } : undefined,
    reused: reused && { question: reused.question, by: named(reused.by), at: reused.at },
    stale: stalenessOf(sources, approvedAt ?? new Date(reused?.at ?? Date.now())),
    hasTask: tasked.has(key),
  });
}

export async function readQuestionnaire(
  platform: Platform,
  scope: Scope,
  { id }: { id: string },
): Promise<Questionnaire> {
  assertCan(scope, 'questionnaire.read');
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, async (tx) => {
    const form = await openQuestionnaire(tx, id);
    const rows = await readRows(tx, inForm(id));
    return {
      id,
      name: form.name,
      status: form.status,
      sheets: form.sheets,
      createdAt: form.createdAt.toISOString(),
      counts: countsOf(rows.map(({ state }) => ({ state, total: 1 }))),
      rows: rows.map(await rowPresenter(tx, people, form)),
      people: people.owners,
      canDelete: can(scope, 'questionnaire.delete', { ownerId: form.createdBy }),
    };
  });
}

/** The newest first. */
export function listQuestionnaires(platform: Platform, scope: Scope): Promise<QuestionnaireSummary[]> {
  assertCan(scope, 'questionnaire.read');
  return readTenant(platform, scope, async ({ db, unseal }) => {
    const { questionnaireId, state } = questionnaireRows;
    const states = await db
      .select({ questionnaireId, state, total: count() })
      .from(questionnaireRows)
      .groupBy(questionnaireId, state);
    const forms = await db.select().from(questionnaires).orderBy(desc(questionnaires.createdAt));
    return forms.map(({ id, head, status, createdAt }) => ({
      id,
      name: unseal(questionnaires.head, id, head).name,
      status,
      createdAt: createdAt.toISOString(),
      counts: countsOf(states.filter((each) => each.questionnaireId === id)),
    }));
  });
}
