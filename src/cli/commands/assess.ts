import { access, constants, writeFile } from 'node:fs/promises';
import { dirname, extname, isAbsolute, relative, resolve, sep } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { createEngine } from '../../engine/create-engine.js';
import type { Engine } from '../../engine/engine.js';
import { resolveFramework } from '../../engine/knowledge/find-frameworks.js';
import { JUDGING_MODELS } from '../../engine/models/model-manifest.js';
import { exportContext } from '../../engine/pack/export-context.js';
import { UnknownStandardError } from '../../engine/review/resolve-standard.js';
import { assessFolder, readFolder } from '../assess-folder.js';
import { type FolderListing, listFolder } from '../list-folder.js';
import { BELOW_THRESHOLD, parsePercent } from '../parse-percent.js';
import { forTerminal, printAssessment } from '../print-assessment.js';
import type { FileFailure } from '../read-document-file.js';
import { withModels } from '../with-models.js';

interface Options {
  standard: string[];
  lang: Language;
  json?: boolean;
  out?: string;
  failUnder?: number;
}

const FORMATS = ['html', 'docx', 'xlsx', 'json'] as const;

function formatOf(path: string): (typeof FORMATS)[number] {
  const format = FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (!format) throw new InvalidArgumentError(`The name must end in .${FORMATS.join(', .')}.`);
  return format;
}

async function checkOut(out: string, folder: string): Promise<void> {
  const within = relative(folder, out);
  if (['docx', 'xlsx'].includes(formatOf(out)) && !isAbsolute(within) && within.split(sep)[0] !== '..') {
    throw new Error(
      'A .docx or .xlsx inside the folder could overwrite a policy, or be read as one next time. Put it outside.',
    );
  }
  await access(dirname(out), constants.W_OK).catch(() => {
    throw new Error(`--out cannot write to ${dirname(out)}. Check that this folder exists.`);
  });
}

function refuse({ code, message }: FileFailure, { json }: Options): never {
  if (json) console.log(JSON.stringify({ error: { code, message } }));
  throw new Error(message);
}

async function assess(engine: Engine, folder: string, listing: FolderListing, options: Options): Promise<void> {
  const { lang: language, out, failUnder = 0 } = options;
  const known = engine.knowledge.catalogues;
  const catalogues = [
    ...new Set(
      options.standard.map((name) => resolveFramework(known, name) ?? refuse(new UnknownStandardError(known), options)),
    ),
  ];
  const outs = catalogues.map(({ id }) => (catalogues.length > 1 ? out?.replace(/\.\w+$/, `-${id}$&`) : out));
  const files = listing.files.filter((file) => !outs.some((path) => path && resolve(path) === resolve(folder, file)));

  const read = await readFolder(engine, folder, { ...listing, files }, catalogues);
  const { duplicates, errors } = read;
  for (const { file, of } of duplicates) console.error(forTerminal(`${file}: skipped, as it is a copy of ${of}.`));
  for (const { file, error } of errors) console.error(forTerminal(`${file}: ${error.message}`));
  if (errors.length > 0) process.exitCode = 1;
  if (read.documents.length === 0) {
    refuse(
      { code: 'empty', message: `${folder} holds no readable .pdf, .docx, .txt, .md, .xlsx or .csv file.` },
      options,
    );
  }

  for (const [at, catalogue] of catalogues.entries()) {
    const { analysis, assessment } = assessFolder(engine, read, catalogue, language);
    const line = JSON.stringify({ analysis, duplicates, errors });
    if (options.json) console.log(line);
    else printAssessment(assessment, language);
    const path = outs[at];
    if (path) {
      const format = formatOf(path);
      const { renderExport } = await import('../../engine/pack/render-export.js');
      const context = exportContext({ assessment, language, timestamp: new Date() });
      await writeFile(path, format === 'json' ? `${line}\n` : await renderExport(format, context));
      console.error(`Wrote ${path}`);
    }
    if (assessment.readiness.percent < failUnder) {
      console.error(`${catalogue.name}: ${assessment.readiness.percent}% is under the required ${failUnder}%.`);
      process.exitCode ||= BELOW_THRESHOLD;
    }
  }
}

export function register(program: Command): void {
  program
    .command('assess')
    .description('assess a folder of documents as a whole, with the best quotes from any of them for each clause')
    .argument('<folder>', 'its .pdf, .docx, .txt, .md, .xlsx and .csv files are read, also in subfolders')
    .requiredOption(
      '--standard <name>',
      'an id or a name, such as iso-27001; repeat it for several',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .addOption(new Option('--lang <code>', 'the language of the results').choices(LANGUAGES).default('en'))
    .option('--json', 'print one line of JSON for each standard')
    .option(
      '--out <file>',
      "also write .html, .docx, .xlsx or .json; with several standards, each one's id joins the name",
      (path) => formatOf(path) && path,
    )
    .option('--fail-under <percent>', `exit with status ${BELOW_THRESHOLD} if any standard scores less`, parsePercent)
    .action(async (folder: string, options: Options) => {
      const listing = await listFolder(folder);
      if (options.out) await checkOut(options.out, folder);
      await withModels(JUDGING_MODELS, (models, settings) =>
        assess(createEngine(settings, models), folder, listing, options),
      );
    });
}
