import { writeFile } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Analysis, REVIEW_OBJECTIVES, type ReviewObjective } from '../../contract/documents/analysis.js';
import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/documents/document-kinds.js';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { createEngine } from '../../engine/create-engine.js';
import type { Engine } from '../../engine/engine.js';
import { JUDGING_MODELS } from '../../engine/models/model-manifest.js';
import { ProviderError } from '../../engine/outbound/provider-error.js';
import { REPORT_FORMATS, type ReportFormat, renderReport } from '../../engine/report/render-report.js';
import { resolveStandard, UnknownStandardError } from '../../engine/review/resolve-standard.js';
import { reviewDocument } from '../../engine/review/review-document.js';
import { BELOW_THRESHOLD, parsePercent } from '../parse-percent.js';
import { printReview } from '../print-review.js';
import { type FileFailure, readDocumentFile } from '../read-document-file.js';
import { withModels } from '../with-models.js';

interface Options {
  standard: string;
  objective: ReviewObjective;
  lang: Language;
  kind?: DocumentKind;
  json?: boolean;
  out?: string;
  failUnder?: number;
}

function formatOf(path: string): ReportFormat {
  const format = REPORT_FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (!format) throw new InvalidArgumentError(`The name must end in .${REPORT_FORMATS.join(', .')}.`);
  return format;
}

async function reviewFile(
  engine: Engine,
  file: string,
  options: Options,
): Promise<{ analysis: Analysis } | { error: FileFailure }> {
  const { standard, objective, kind, lang: language } = options;
  try {
    resolveStandard(engine, standard);
    const read = await readDocumentFile(file);
    if ('error' in read) return read;
    return { analysis: await reviewDocument(engine, { document: read.document, standard, objective, language, kind }) };
  } catch (error) {
    if (error instanceof UnknownStandardError) return { error: { code: error.code, message: error.message } };
    if (error instanceof ProviderError)
      return {
        error: {
          code: 'unknown_standard',
          message: `There is no catalogue for this standard, and the configured model could not review it. ${error.message}`,
        },
      };
    throw error;
  }
}

async function writeReport(out: string, file: string, analysis: Analysis): Promise<void> {
  const { standard, language } = analysis;
  const input = {
    documentName: basename(file),
    standardName: standard.name,
    analysis,
    timestamp: new Date(),
    language,
  };
  await writeFile(out, (await renderReport(formatOf(out), input)).bytes);
  console.error(`Wrote ${out}`);
}

async function reviewFiles(engine: Engine, files: string[], options: Options): Promise<void> {
  for (const file of files) {
    const result = await reviewFile(engine, file, options);
    if (options.json) console.log(JSON.stringify({ file, ...result }));
    if ('error' in result) {
      if (!options.json) console.error(`${file}: ${result.error.message}`);
      process.exitCode = 1;
      continue;
    }
    if (!options.json) printReview(file, result.analysis);
    if (options.out) await writeReport(options.out, file, result.analysis);
    const { percent } = result.analysis.score;
    if (percent < (options.failUnder ?? 0)) {
      console.error(`${file}: ${percent}% is under the required ${options.failUnder}%.`);
      process.exitCode ||= BELOW_THRESHOLD;
    }
  }
}

export function register(program: Command): void {
  program
    .command('review')
    .description('review documents clause by clause, with a quote for every verdict')
    .argument('<files...>', '.pdf, .docx, .txt, .md, .xlsx or .csv files, each reviewed by itself')
    .requiredOption('--standard <name>', 'an id or a name, such as iso-27001 or "SOC 2"')
    .addOption(new Option('--objective <name>', 'what to report').choices(REVIEW_OBJECTIVES).default('all'))
    .addOption(new Option('--kind <name>', 'the kind of document, instead of detecting it').choices(DOCUMENT_KINDS))
    .addOption(new Option('--lang <code>', 'the language of the results').choices(LANGUAGES).default('en'))
    .option('--json', 'print one line of JSON for each file')
    .option(
      '--out <file>',
      "also write one document's report, as .html, .docx or .xlsx",
      (path) => formatOf(path) && path,
    )
    .option('--fail-under <percent>', `exit with status ${BELOW_THRESHOLD} if any file scores less`, parsePercent)
    .action(async (files: string[], options: Options) => {
      if (options.out && files.length > 1) throw new Error('--out writes the report of one document. Name one file.');
      if (options.out && resolve(options.out) === resolve(files[0] ?? '')) {
        throw new Error('--out would overwrite the document. Choose another name.');
      }
      await withModels(JUDGING_MODELS, (models, settings) =>
        reviewFiles(createEngine(settings, models), files, options),
      );
    });
}
