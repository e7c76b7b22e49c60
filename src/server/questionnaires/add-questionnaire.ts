import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { MAX_QUESTIONNAIRES, type SheetChoice } from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import type { Form } from '../../engine/questionnaire/forms/parse-form.js';
import { readForm } from '../../engine/questionnaire/forms/read-form.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { explainRefusal } from '../platform/explain-refusal.js';
import { type OpenFile, openFile, readWholeFile } from '../platform/files/read-file.js';
import { keepFile, type NewFile } from '../platform/files/write-file.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { inForm, openQuestionnaire } from './stored-rows.js';
import { questionnaireRows, questionnaires } from './tables.js';

const ROWS_PER_INSERT = 500;

async function read(platform: Platform, file: OpenFile, language: Language, choices?: SheetChoice[]): Promise<Form> {
  const bytes = await readWholeFile(platform, file);
  return readForm({ bytes, fileName: file.fileName }, choices).catch((error: unknown) => {
    throw explainRefusal(error, language, 0);
  });
}

async function insertRows(tx: TenantWriter, questionnaireId: string, { rows }: Form): Promise<void> {
  const values = rows.map((form, position) => {
    const id = randomUUID();
    const body = tx.seal(questionnaireRows.body, id, { form, comments: [] });
    return {
      tenantId: tx.scope.tenantId,
      id,
      questionnaireId,
      position,
      body,
      state: form.existing ? ('filled' as const) : ('waiting' as const),
    };
  });
  for (let at = 0; at < values.length; at += ROWS_PER_INSERT)
    await tx.db.insert(questionnaireRows).values(values.slice(at, at + ROWS_PER_INSERT));
}

/** Stores a form with the questions found in it, for a person to check. Returns its id. */
export async function addQuestionnaire(
  platform: Platform,
  scope: Scope,
  { file, language }: { file: NewFile; language: Language },
): Promise<string> {
  assertCan(scope, 'questionnaire.update');
  const form = await read(platform, file, language);
  if (form.sheets.length === 0) throw new ApiError('unreadable_document', 'noQuestionsFound');
  return changeTenant(platform, scope, async (tx) => {
    if ((await tx.db.$count(questionnaires)) >= MAX_QUESTIONNAIRES) {
      throw new ApiError('conflict', { key: 'tooManyQuestionnaires', limit: MAX_QUESTIONNAIRES });
    }
    const id = randomUUID();
    const head = tx.seal(questionnaires.head, id, {
      name: file.fileName,
      language: form.language,
      sheets: form.sheets,
    });
    const fileId = await keepFile(tx, file);
    await tx.db
      .insert(questionnaires)
      .values({ tenantId: scope.tenantId, id, fileId, head, status: 'new', createdBy: scope.actor.id });
    await insertRows(tx, id, form);
    tx.audit('questionnaire.uploaded', id, { rows: form.rows.length });
    return id;
  });
}

/** Reads the form again as a person says. That replaces its rows, so it is only possible before they are answered. */
export async function chooseSheets(
  platform: Platform,
  scope: Scope,
  { id, sheets, language }: { id: string; sheets: SheetChoice[]; language: Language },
): Promise<void> {
  assertCan(scope, 'questionnaire.update');
  const file = await readTenant(platform, scope, async (tx) => openFile(tx, (await openQuestionnaire(tx, id)).fileId));
  const form = await read(platform, file, language, sheets);
  await changeTenant(platform, scope, async (tx) => {
    const { status, name } = await openQuestionnaire(tx, id);
    if (status !== 'new') throw new ApiError('conflict', 'answeringBegun');
    await tx.db.delete(questionnaireRows).where(inForm(id));
    await insertRows(tx, id, form);
    const head = tx.seal(questionnaires.head, id, { name, language: form.language, sheets: form.sheets });
    await tx.db.update(questionnaires).set({ head }).where(eq(questionnaires.id, id));
    tx.audit('questionnaire.configured', id, { rows: form.rows.length });
  });
}

export function deleteQuestionnaire(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  return changeTenant(platform, scope, async (tx) => {
    assertCan(scope, 'questionnaire.delete', { ownerId: (await openQuestionnaire(tx, id)).createdBy });
    await tx.db.delete(questionnaires).where(eq(questionnaires.id, id));
    tx.audit('questionnaire.deleted', id);
  });
}
