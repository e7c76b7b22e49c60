import { and, eq } from 'drizzle-orm';
import type { Language } from '../../contract/languages.js';
import { cellValues, citeQuotes } from '../../engine/questionnaire/cell-values.js';
import { fillForm } from '../../engine/questionnaire/forms/read-form.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { explainRefusal } from '../platform/explain-refusal.js';
import { openFile, readWholeFile } from '../platform/files/read-file.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { inForm, openQuestionnaire, readRows } from './stored-rows.js';
import { questionnaireRows } from './tables.js';

interface Input {
  id: string;
  quotes: boolean;
  comments: boolean;
  /** Of a refusal. */
  language: Language;
}

/** The customer's file with the approved rows filled in. `unapproved` counts the rows that it still lacks. */
export async function exportQuestionnaire(
  platform: Platform,
  scope: Scope,
  { id, quotes, comments, language }: Input,
): Promise<{ fileName: string; bytes: Uint8Array; unapproved: number }> {
  assertCan(scope, 'questionnaire.read');
  const { form, file, rows, open } = await readTenant(platform, scope, async (tx) => {
    const opened = await openQuestionnaire(tx, id);
    const countOf = (state: 'waiting' | 'drafted') =>
      tx.db.$count(questionnaireRows, and(inForm(id), eq(questionnaireRows.state, state)));
    return {
      form: opened,
      file: await openFile(tx, opened.fileId),
      rows: await readRows(tx, and(inForm(id), eq(questionnaireRows.state, 'approved'))),
      open: (await countOf('waiting')) + (await countOf('drafted')),
    };
  });
  const values = rows.flatMap(({ body }) => {
    if (!body.draft) return [];
    const extras = [
      ...(quotes ? citeQuotes(body.draft, form.language) : []),
      ...(comments ? body.comments.map(({ text }) => text) : []),
    ];
    return cellValues(body.form, body.draft, form.language, extras);
  });
  const bytes = await fillForm({ bytes: await readWholeFile(platform, file), fileName: file.fileName }, values).catch(
    (error: unknown) => {
      throw explainRefusal(error, language, 0);
    },
  );
  await changeTenant(platform, scope, async (tx) =>
    tx.audit('questionnaire.exported', id, { rows: rows.length, quotes, comments }),
  );
  return { fileName: file.fileName.replace(/\.txt$/i, '.csv'), bytes, unapproved: open };
}
