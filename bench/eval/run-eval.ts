import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { withModels } from '../../src/cli/with-models.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { MODEL_NAMES } from '../../src/engine/models/model-manifest.js';
import { packagePath } from '../../src/engine/package-path.js';
import { measureAsked } from './measure-asked.js';
import { measureCases } from './measure-cases.js';
import { measureFiles } from './measure-files.js';
import { measureMasking } from './measure-masking.js';
import { measureQuestions } from './measure-questions.js';
import { measureReviews } from './measure-reviews.js';
import { measureRisk } from './measure-risk.js';
import type { Measure } from './measuring.js';

const KINDS: Record<string, Measure> = {
  asked: measureAsked,
  questions: measureQuestions,
  pii: measureMasking,
  policies: measureReviews,
  cases: measureCases,
  files: measureFiles,
  risk: measureRisk,
};

const program = new Command('npm run eval --')
  .description('Measures quality on labelled data. docs/quality.md defines the figures and the formats.')
  .argument(
    '[folder]',
    'holds any of asked/, questions/, pii/, policies/, cases/, files/ and risk/; by default the set that ships',
  )
  .addOption(new Option('--only <kind>', 'measure one kind').choices(Object.keys(KINDS)))
  .option('--unscoped', 'name the framework in each question, as chat users do, and do not pass it')
  .option('-v, --verbose', 'list each miss')
  .parse();
const {
  only,
  unscoped = false,
  verbose = false,
} = program.opts<{ only?: string; unscoped?: boolean; verbose?: boolean }>();
const root = program.args[0] ? resolve(process.env.INIT_CWD ?? '.', program.args[0]) : packagePath('content/eval');

const kinds = Object.entries(KINDS).filter(([kind]) => (only ?? kind) === kind && existsSync(join(root, kind)));
if (kinds.length === 0) program.error(`${root} has no folder named ${only ?? Object.keys(KINDS).join(', ')}.`);

await withModels(MODEL_NAMES, async (models, settings) => {
  const engine = createEngine(settings, models);
  for (const [kind, measure] of kinds) {
    const miss = (text: string): void => void (verbose && console.log(`  missed: ${text}`));
    console.log(JSON.stringify({ kind, ...(await measure({ engine, folder: join(root, kind), unscoped, miss })) }));
  }
});
