import { access, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { z } from 'zod';
import { MAX_FILE_BYTES, MEGABYTE } from '../../engine/documents/reading-limits.js';
import { answerRow } from '../../engine/questionnaire/answer-row.js';
import { type CellValue, cellValues } from '../../engine/questionnaire/cell-values.js';
import { fillForm, readForm } from '../../engine/questionnaire/forms/read-form.js';
import { reviewDocument } from '../../engine/review/review-document.js';
import { findingChoice, language, page, pageOf, REVIEW_DOCUMENT, standard } from '../../server/mcp/shared/inputs.js';
import { presentAnalysis } from '../../server/mcp/shared/present-findings.js';
import { findCatalogue } from '../../server/mcp/shared/read-standards.js';
import { ToolError } from '../../server/mcp/shared/tool.js';
import { assessFolder, readFolder } from '../assess-folder.js';
import { indexFolder } from '../index-folder.js';
import type { FolderListing } from '../list-folder.js';
import { readDocumentFile } from '../read-document-file.js';
import type { Paths } from './confine-paths.js';
import { defineTool } from './local-tool.js';

const path = z.string().min(1).max(4096);
const folder = path.describe('A folder of .pdf, .docx, .txt, .md, .xlsx and .csv files; subfolders are read too');
const NO_DOCUMENT = 'The folder holds no document that can be read.';

const listUnread = (errors: FolderListing['errors']) =>
  errors.slice(0, 50).map(({ file, error }) => ({ file, reason: error.message }));

/** Answering takes minutes, so what would fail afterwards is tried first. */
async function placeCopy(paths: Paths, out: string, form: string): Promise<string> {
  const extension = extname(form)
    .toLowerCase()
    .replace(/^\.(?:txt|md|markdown)$/, '.csv');
  if (extname(out).toLowerCase() !== extension) throw new ToolError(`The name of "out" must end in ${extension}.`);
  const target = join(await paths.locate(dirname(out)), basename(out));
  const isTaken = await access(target).then(
    () => true,
    () => false,
  );
  if (isTaken) throw new ToolError('"out" exists already, and no file is overwritten. Choose another name.');
  return target;
}

export const fileTools = [
  defineTool({
    ...REVIEW_DOCUMENT,
    needs: 'files',
    input: REVIEW_DOCUMENT.input.extend({ path: path.describe('A .pdf, .docx, .txt, .md, .xlsx or .csv file') }),
    async run({ path, standard, kind, language, ...choice }, { engine, paths, signal }) {
      const read = await readDocumentFile(await paths.locate(path));
      if ('error' in read) throw new ToolError(read.error.message);
      const analysis = await reviewDocument(engine, { ...read, standard, objective: 'all', kind, language, signal });
      return { documentKind: analysis.documentKind.label, ...presentAnalysis(analysis, choice) };
    },
  }),
  defineTool({
    name: 'assess_folder',
    description: 'Assess a folder of documents as a whole against a standard, with the best quotes for each clause.',
    needs: 'files',
    input: z.strictObject({ folder, standard, language, ...findingChoice }),
    async run(input, { engine, paths, signal }) {
      const catalogue = findCatalogue(engine.knowledge, input.standard);
      const root = await paths.locate(input.folder);
      const read = await readFolder(engine, root, await paths.list(root), [catalogue], signal);
      if (read.documents.length === 0) throw new ToolError(NO_DOCUMENT);
      const { analysis } = assessFolder(engine, read, catalogue, input.language);
      return { documents: read.documents.length, unread: listUnread(read.errors), ...presentAnalysis(analysis, input) };
    },
  }),
  defineTool({
    name: 'answer_questionnaire',
    description:
      'Draft the answers to a customer\'s form from a folder of documents, each with its quotes. "unstated" means that the documents do not say. Nobody has approved the drafts.',
    needs: 'files',
    writes: true,
    input: z.strictObject({
      form: path.describe('An .xlsx, .csv or .docx file, or .txt with a question on each line'),
      folder,
      out: path.optional().describe('A new file for a copy of the whole form with its empty answer cells filled'),
      ...page,
    }),
    async run(input, { engine: { models }, paths, signal, report }) {
      const [source, root] = [await paths.locate(input.form), await paths.locate(input.folder)];
      const target = input.out && (await placeCopy(paths, input.out, source));
      if ((await stat(source)).size > MAX_FILE_BYTES)
        throw new ToolError(`The form is larger than ${MAX_FILE_BYTES / MEGABYTE} MB.`);
      const file = { bytes: await readFile(source), fileName: basename(source) };
      const form = await readForm(file);
      if (form.rows.length === 0)
        throw new ToolError('No question was found. "clauseway questionnaire" lets a person name the columns.');

      const listing = await paths.list(root);
      // The form's own questions and answers are no evidence.
      listing.files = listing.files.filter((name) => join(root, name) !== source);
      const { documents, errors } = await indexFolder(models, root, listing, signal);
      if (documents.length === 0) throw new ToolError(NO_DOCUMENT);

      const { items: shown, ...paging } = pageOf(form.rows, input);
      const rows: object[] = [];
      const values: CellValue[] = [];
      for (const row of target ? form.rows : shown) {
        signal.throwIfAborted();
        report(`Answering ${row.cell}`);
        const draft = await answerRow(models, { documents, records: [] }, row.question, form.language);
        if (draft.answer !== 'unstated') values.push(...cellValues(row, draft, form.language, []));
        if (!shown.includes(row)) continue;
        const { question, sheet, cell, existing } = row;
        const { answer, text, caution } = draft;
        const quotes = draft.quotes.map(({ text, file, page, heading }) => ({ text, file, page, heading }));
        rows.push({ question, sheet, cell, answer, text, caution, quotes, existing: existing?.value });
      }
      if (target) await writeFile(target, await fillForm(file, values), { flag: 'wx' });
      return { unread: listUnread(errors), written: input.out, ...paging, rows };
    },
  }),
];
