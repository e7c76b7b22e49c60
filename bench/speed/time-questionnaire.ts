import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { indexFolder } from '../../src/cli/index-folder.js';
import { listFolder } from '../../src/cli/list-folder.js';
import type { Questionnaire, QuestionnaireSummary } from '../../src/contract/documents/questionnaires.js';
import type { SearchableDocument } from '../../src/engine/library/index-document.js';
import type { Models } from '../../src/engine/models/models.js';
import { packagePath } from '../../src/engine/package-path.js';
import { answerRow } from '../../src/engine/questionnaire/answer-row.js';
import { type CellValue, cellValues } from '../../src/engine/questionnaire/cell-values.js';
import { fillForm, readForm } from '../../src/engine/questionnaire/forms/read-form.js';
import { buildForm } from '../../test/support/inputs/build-form.js';
import { runCalls } from './bare-models.js';
import { addMember, type Client, signIn } from './bench-client.js';
import { createInstallation } from './installation.js';
import { type Measurement, time } from './timing.js';

const ROWS = 300;
const FORMS = '/api/questionnaires';
const POLL_MILLISECONDS = 500;

/** The judge has been trained on these questions: right for timing, and worthless for judging quality. */
function sampleForm(count: number): Buffer {
  const folder = packagePath('training/judge/asked');
  const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'));
  const all = lines.flatMap((line) => line.split('\t').slice(1));
  // The step is prime, so that each size gets the same mix of subjects and wordings.
  const rows = Array.from({ length: count }, (_, at) => [`Q-${at + 1}`, all[(at * 37) % all.length], '', '']);
  const lists = { [`C2:C${count + 1}`]: '"Yes,No,NA"' };
  return buildForm({ Questions: { rows: [['ID', 'Question', 'Answer', 'Comments'], ...rows], lists } });
}

function formOf(bytes: Uint8Array, name: string): FormData {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(bytes)]), name);
  return form;
}

/** What `clauseway questionnaire --out` does once it has the documents. */
async function answerForm(models: Models, documents: SearchableDocument[], bytes: Uint8Array): Promise<void> {
  const file = { bytes, fileName: 'form.xlsx' };
  const { rows, language } = await readForm(file);
  const values: CellValue[] = [];
  for (const row of rows)
    values.push(
      ...cellValues(row, await answerRow(models, { documents, records: [] }, row.question, language), language),
    );
  await fillForm(file, values);
}

/** From the upload until every row has its draft. */
async function draftOnServer(client: Client, bytes: Uint8Array): Promise<void> {
  const { id } = await client<Questionnaire>(FORMS, formOf(bytes, 'form.xlsx'));
  await client(`${FORMS}/${id}/start`, {});
  for (;;) {
    const status = (await client<QuestionnaireSummary[]>(FORMS)).find((form) => form.id === id)?.status;
    if (status === 'ready') return;
    if (status !== 'answering') throw new Error(`The form is ${status}.`);
    await sleep(POLL_MILLISECONDS);
  }
}

export const timeQuestionnaire: Measurement = async function* (bench) {
  const [{ models }, bare] = [await bench.engine(), await bench.bare()];
  const rows = Math.ceil(ROWS * bench.share);
  const policies = bench.documents.slice(0, Math.ceil(bench.documents.length * bench.share));
  const form = sampleForm(rows);
  const installation = createInstallation();
  try {
    const folder = join(installation.folder, 'policies');
    mkdirSync(folder);
    for (const { name, bytes } of policies) writeFileSync(join(folder, name), bytes);
    let [documents, measured]: [SearchableDocument[], number] = [[], 0];
    const reading = await bare.record(models, async (watched) => {
      measured += await time(async () => {
        const read = await indexFolder(watched, folder, await listFolder(folder));
        if (read.errors[0]) throw new Error(`${read.errors[0].file} could not be read.`);
        documents = read.documents;
      });
    });
    const answering = await bare.record(models, async (watched) => {
      measured += await time(() => answerForm(watched, documents, form));
    });
    const [bareReading, bareAnswering] = [await time(() => runCalls(reading)), await time(() => runCalls(answering))];
    yield {
      name: `Form of ${rows} rows, ${policies.length} policies`,
      measured,
      beside: ['its model calls', bareReading + bareAnswering],
      mostTimes: 1.3,
    };

    const member = await installation.withStore((store) => addMember(store, ['enterprise_user']));
    const client = await signIn((await installation.serve()).url, member);
    for (const { name, bytes } of policies) await client('/api/library/documents', formOf(bytes, name));
    // Drafting waits for the library, so this form ends once every policy has been read.
    await draftOnServer(client, sampleForm(1));
    const small = await time(() => draftOnServer(client, form));
    yield {
      name: `${rows} rows on a server`,
      measured: small,
      beside: ['their model calls', bareAnswering],
      mostTimes: 1.3,
    };
    const large = await time(() => draftOnServer(client, sampleForm(rows * 10)));
    yield { name: `${rows * 10} rows on a server`, measured: large, beside: ['a tenth of them', small], mostTimes: 12 };
  } finally {
    await installation.remove();
  }
};
