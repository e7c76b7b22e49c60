import { and, eq } from 'drizzle-orm';
import type { QuestionnaireRow, RowAnswer, RowChange } from '../../contract/documents/questionnaires.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { meaningOf } from '../../engine/questionnaire/answer-words.js';
import { readPeople } from '../accounts/read-people.js';
import { notify } from '../notifications/notify.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, changedMeanwhile, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { rowPresenter } from './read-questionnaire.js';
import { inForm, openQuestionnaire, readRows, type StoredRow, writeRow } from './stored-rows.js';
import { approvedAnswers, questionnaireRows } from './tables.js';

const MAX_COMMENTS = 50;

/** "N/A" and "Yes, with exceptions" must not become a yes in a later form whose list lacks them. */
function answerOf(option: string): RowAnswer {
  const meaning = meaningOf(option);
  return meaning && meaning !== 'not_applicable' ? meaning : 'unstated';
}

/** The row with a person's answer, or nothing if they changed none of it. What was approved is then no longer. */
function withAnswer(row: StoredRow, change: RowChange): StoredRow | undefined {
  const { form, draft } = row.body;
  if ([change.answer, change.text, change.option].every((value) => value === undefined)) return undefined;
  if (!draft) throw new ApiError('conflict', 'noDraft');
  if (change.option && !form.options?.includes(change.option))
    throw new ApiError('invalid_request', 'cellValueNotAllowed');
  const option =
    change.option === undefined ? (change.answer ? undefined : draft.option) : (change.option ?? undefined);
  const text = change.text === undefined ? draft.text : redactForStorage(change.text);
  const isNowAnswered = draft.isOpen && draft.answer === 'unstated' && change.text;
  const answer = option ? answerOf(option) : (change.answer ?? (isNowAnswered ? 'yes' : draft.answer));
  if (answer === draft.answer && text === draft.text && option === draft.option) return undefined;
  const isPolished = text === draft.text ? draft.isPolished : undefined;
  const body = { ...row.body, isEdited: true, draft: { ...draft, answer, text, option, isPolished } };
  return { ...row, body, state: 'drafted', approvedBy: null, approvedAt: null };
}

/** Changes only the fields that are given. */
export async function changeRow(
  platform: Platform,
  scope: Scope,
  { id, key, ...change }: RowChange & { id: string; key: string },
): Promise<QuestionnaireRow> {
  assertCan(scope, 'questionnaire.update');
  const people = await readPeople(platform, scope);
  people.checkOwner(change.assigneeId ?? undefined);
  return changeTenant(platform, scope, async (tx) => {
    const present = await rowPresenter(tx, people, await openQuestionnaire(tx, id));
    const [before] = await readRows(tx, and(inForm(id), eq(questionnaireRows.id, key)));
    if (!before) throw notFound('record');
    if (before.revision !== change.revision) throw changedMeanwhile(present(before));

    const answered = withAnswer(before, change);
    const row = {
      ...(answered ?? before),
      assigneeId: change.assigneeId === undefined ? before.assigneeId : change.assigneeId,
    };
    if (change.comment) {
      if (row.body.comments.length >= MAX_COMMENTS)
        throw new ApiError('conflict', { key: 'tooManyComments', limit: MAX_COMMENTS });
      row.body.comments.push({
        by: scope.actor.id,
        at: new Date().toISOString(),
        text: redactForStorage(change.comment),
      });
    }
    await writeRow(tx, row);
    if (answered) await tx.db.delete(approvedAnswers).where(eq(approvedAnswers.rowId, key));
    const audited = ({ assigneeId, body }: StoredRow) => ({ ownerId: assigneeId, answer: body.draft?.answer ?? null });
    tx.audit('questionnaire.changed', id, { row: row.position + 1, ...changesBetween(audited(before), audited(row)) });
    if (row.assigneeId && row.assigneeId !== before.assigneeId && row.assigneeId !== scope.actor.id)
      await notify(platform, tx, 'row_assigned', {
        subject: { kind: 'questionnaire', id },
        partId: key,
        to: row.assigneeId,
      });
    return present({ ...row, revision: row.revision + 1 });
  });
}
