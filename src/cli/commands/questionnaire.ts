import { access, constants, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, resolve } from 'node:path';
import type { Command } from 'commander';
import type { FormRow, RowDraft } from '../../contract/documents/questionnaires.js';
import { JUDGING_MODELS } from '../../engine/models/model-manifest.js';
import { answerRow } from '../../engine/questionnaire/answer-row.js';
import { type CellValue, cellValues, citeQuotes } from '../../engine/questionnaire/cell-values.js';
import { fillForm, readForm } from '../../engine/questionnaire/forms/read-form.js';
import { indexFolder } from '../index-folder.js';
import { listFolder } from '../list-folder.js';
import { forTerminal } from '../print-assessment.js';
import { withModels } from '../with-models.js';

interface Options {
  documents: string;
  out?: string;
  json?: boolean;
  quotes?: boolean;
  sheet?: string;
  questionColumn?: string;
  answerColumn?: string;
}

function print({ id, question, sheet, cell, existing }: FormRow, draft: RowDraft, { json }: Options): void {
  const { answer, text, caution } = draft;
  const quotes = draft.quotes.map(({ documentId, ...quote }) => quote);
  if (json) {
    console.log(JSON.stringify({ id, question, answer, text, quotes, caution, sheet, cell, existing }));
    return;
  }
  const notes = [caution?.replace('_', ' '), existing && `the form's "${existing.value}" is kept`]
    .filter(Boolean)
    .join('; ');
  const lines = [`${id} ${question}`, `${answer}${notes && ` (${notes})`}`, ...citeQuotes(draft, 'en')];
  console.log(lines.map((line) => forTerminal(line.replace(/\s+/g, ' '))).join('\n    '));
}

async function answerForm(path: string, options: Options): Promise<void> {
  const { out, documents: folder, sheet, questionColumn, answerColumn } = options;
  const extension = extname(path)
    .toLowerCase()
    .replace(/^\.(?:txt|md|markdown)$/, '.csv');
  if (out && extname(out).toLowerCase() !== extension)
    throw new Error(`--out is the same form filled in, so its name must end in ${extension}.`);
  if (out && resolve(out) === resolve(path))
    throw new Error("--out would overwrite the customer's form. Give it another name.");
  // Answering takes minutes, so what would fail afterwards is tried first.
  if (out)
    await access(dirname(out), constants.W_OK).catch((error: NodeJS.ErrnoException) => {
      throw new Error(`Could not write to ${dirname(out)} (${error.code}).`);
    });
  const unlettered = [questionColumn, answerColumn].find((column) => column && !/^[A-Z]{1,3}$/i.test(column));
  if (unlettered) throw new Error(`Name a column by its letter, such as C, and not as "${unlettered}".`);
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Could not read ${path} (${error.code}).`);
  });
  const file = { bytes, fileName: basename(path) };
  let form = await readForm(file);
  if (sheet && !form.sheets.some(({ name }) => name === sheet))
    throw new Error(`There is no sheet "${sheet}". The sheets are: ${form.sheets.map(({ name }) => name).join(', ')}.`);
  if (sheet || questionColumn || answerColumn) {
    const columns = { question: questionColumn?.toUpperCase(), answer: answerColumn?.toUpperCase() };
    form = await readForm(
      file,
      form.sheets.map(({ name }) => ({ name, included: sheet ? name === sheet : undefined, ...columns })),
    );
  }
  if (form.rows.length === 0)
    throw new Error('No question was found. Name its place with --sheet, --question-column and --answer-column.');
  for (const { name, included, rowCount, question, answer } of form.sheets)
    console.error(
      forTerminal(
        `${name || file.fileName}: ${included ? `${rowCount} questions in column ${question}, answers in ${answer}` : 'not read'}`,
      ),
    );

  const listing = await listFolder(folder);
  // The form's own questions and answers are no evidence.
  listing.files = listing.files.filter(
    (name) => ![path, out].some((own) => own && resolve(own) === resolve(folder, name)),
  );
  const values: CellValue[] = [];
  await withModels(JUDGING_MODELS, async (models) => {
    const { documents, errors } = await indexFolder(models, folder, listing);
    for (const { file, error } of errors) console.error(forTerminal(`${file}: ${error.message}`));
    if (errors.length > 0) process.exitCode = 1;
    if (documents.length === 0) throw new Error(`${folder} holds no document that can be read.`);
    const holdings = { documents, records: [] };
    const drafts = new Map<string, RowDraft>();
    for (const [at, row] of form.rows.entries()) {
      if (process.stderr.isTTY && options.json) process.stderr.write(`Question ${at + 1} of ${form.rows.length}\r`);
      const draft = drafts.get(row.question) ?? (await answerRow(models, holdings, row.question, form.language));
      drafts.set(row.question, draft);
      print(row, draft, options);
      if (draft.answer !== 'unstated')
        values.push(...cellValues(row, draft, form.language, options.quotes ? citeQuotes(draft, form.language) : []));
    }
  });
  if (!out) return;
  await writeFile(out, await fillForm(file, values));
  console.error(`Wrote ${out}. Nobody has approved its answers, so read them before you send it.`);
}

export function register(program: Command): void {
  program
    .command('questionnaire')
    .description("answer a customer's questionnaire from a folder of your documents")
    .argument('<form>', '.xlsx, .csv, .docx, or .txt with a question on each line')
    .requiredOption('--documents <folder>', 'the documents to answer from, also in subfolders')
    .option('--out <file>', 'write a copy of the form with its empty answer cells filled')
    .option('--quotes', 'also put the quotes and their documents in that copy')
    .option('--json', 'print one line of JSON for each question')
    .option('--sheet <name>', 'read this sheet alone')
    .option('--question-column <letter>', 'instead of finding it')
    .option('--answer-column <letter>', 'likewise')
    .action(answerForm);
}
