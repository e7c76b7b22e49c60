import { and, eq, inArray } from 'drizzle-orm';
import type { RowApproval } from '../../contract/documents/questionnaires.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { cellValues } from '../../engine/questionnaire/cell-values.js';
import { draftOfExisting } from '../../engine/questionnaire/draft-of-existing.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { changedMeanwhile } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { keepApproved, readApproved, readRenewal, readStaleness } from './approved-answers.js';
import { inForm, openQuestionnaire, readRows, writeRow } from './stored-rows.js';
import { questionnaireRows } from './tables.js';

/** A person approves what they saw, so one changed row refuses all. A row that would write nothing is passed over. */
export function approveRows(
  platform: Platform,
  scope: Scope,
  { id, rows: seen }: RowApproval & { id: string },
): Promise<{ count: number }> {
  assertCan(scope, 'questionnaire.approve');
  return changeTenant(platform, scope, async (tx) => {
    const { language } = await openQuestionnaire(tx, id);
    const revisions = new Map(seen.map(({ key, revision }) => [key, revision]));
    const rows = await readRows(tx, and(inForm(id), inArray(questionnaireRows.id, [...revisions.keys()])));
    if (rows.length < revisions.size || rows.some((row) => row.revision !== revisions.get(row.id)))
      throw changedMeanwhile(null);

    const stalenessOf = await readStaleness(tx);
    const renew = await readRenewal(tx);
    const earlier = new Map((await readApproved(tx)).map((answer) => [answer.id, answer.draft]));
    const approved = rows.flatMap((row) => {
      const { form, draft, sources = [], reused } = row.body;
      const isDue = row.state === 'drafted' || (row.approvedAt && stalenessOf(sources, row.approvedAt));
      if (!isDue || !draft || cellValues(form, draft, language).length === 0) return [];
      const was = earlier.get(reused?.id ?? '');
      const corrects = was && (was.answer !== draft.answer || was.text !== draft.text) ? reused?.id : undefined;
      const renewed = renew({ draft, sources });
      return {
        row: { ...row, body: { ...row.body, ...renewed } },
        answer: { rowId: row.id, question: form.question, ...renewed, corrects },
      };
    });
    for (const { row } of approved)
      await writeRow(tx, { ...row, state: 'approved', approvedBy: scope.actor.id, approvedAt: new Date() });
    await keepApproved(
      tx,
      approved.map(({ answer }) => answer),
    );
    tx.audit('questionnaire.approved', id, { rows: approved.length });
    return { count: approved.length };
  });
}

/** Takes the answers that a form came with as approved by the caller. */
export function keepFilledRows(platform: Platform, scope: Scope, { id }: { id: string }): Promise<{ count: number }> {
  assertCan(scope, 'questionnaire.approve');
  return changeTenant(platform, scope, async (tx) => {
    await openQuestionnaire(tx, id);
    const rows = await readRows(tx, and(inForm(id), eq(questionnaireRows.state, 'filled')));
    const answers = rows.map(({ id: rowId, body: { form } }) => {
      const draft = draftOfExisting(form);
      return { rowId, question: form.question, draft: { ...draft, text: redactForStorage(draft.text) }, sources: [] };
    });
    await keepApproved(tx, answers);
    tx.audit('questionnaire.saved', id, { rows: answers.length });
    return { count: answers.length };
  });
}
