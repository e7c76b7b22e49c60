import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Questionnaire } from '../../contract/documents/questionnaires.js';
import { packagePath } from '../../engine/package-path.js';

/** Without a body it reads. */
export type Send = (path: string, body?: object, method?: 'PATCH') => Promise<Response>;

const POLL_MILLISECONDS = 500;

/** Has the example form answered from the library, and approves the surer half as a person would. */
export async function beginQuestionnaire(send: Send): Promise<void> {
  const upload = new FormData();
  const bytes = readFileSync(packagePath('content/demo-forms/Customer-questionnaire.xlsx'));
  upload.set('file', new Blob([bytes]), 'Customer questionnaire.xlsx');
  let form = (await (await send('/api/questionnaires', upload)).json()) as Questionnaire;
  const path = `/api/questionnaires/${form.id}`;
  await send(`${path}/start`, {});
  do {
    await sleep(POLL_MILLISECONDS);
    form = (await (await send(path)).json()) as Questionnaire;
  } while (form.status === 'answering');

  const rows = form.rows
    .filter(({ draft }) => draft?.answer === 'yes' && !draft.caution)
    .sort((a, b) => (b.draft?.certainty ?? 0) - (a.draft?.certainty ?? 0))
    .slice(0, form.rows.length / 2)
    .map(({ key, revision }) => ({ key, revision }));
  if (rows.length > 0) await send(`${path}/approve`, { rows });
}
