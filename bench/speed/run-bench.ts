import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { showModelProgress } from '../../src/cli/show-model-progress.js';
import { createEngine } from '../../src/engine/create-engine.js';
import type { Models } from '../../src/engine/models/models.js';
import { startModels } from '../../src/engine/models/start-models.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { type BareModels, loadBareModels } from './bare-models.js';
import { ownDocuments, readDocuments } from './sample-documents.js';
import { measureMemory, timeAnswer, timeCrowd } from './time-answers.js';
import { timeAssessment, timeLargeLibrary } from './time-assessment.js';
import { timeBesideFiles } from './time-files.js';
import { timeLibraryQuestion } from './time-library-question.js';
import { timeLists } from './time-lists.js';
import { timeMasking } from './time-masking.js';
import { timeQuestionnaire } from './time-questionnaire.js';
import { timeRegisters } from './time-registers.js';
import { timeReview } from './time-review.js';
import { timeStart } from './time-start.js';
import { type Bench, describeResult, holds, type Measurement } from './timing.js';

const MEASUREMENTS: Record<string, Measurement> = {
  start: timeStart,
  answer: timeAnswer,
  crowd: timeCrowd,
  review: timeReview,
  assessment: timeAssessment,
  library: timeLargeLibrary,
  'library-question': timeLibraryQuestion,
  questionnaire: timeQuestionnaire,
  masking: timeMasking,
  scale: timeLists,
  registers: timeRegisters,
  memory: measureMemory,
  files: timeBesideFiles,
};

const program = new Command('npm run bench --')
  .description('Times the real paths beside the bare model calls in them. docs/speed.md gives the method.')
  .addArgument(new Argument('[names...]', 'what to measure; by default everything').choices(Object.keys(MEASUREMENTS)))
  .option('--documents <folder>', 'policies to review, assess and mask; by default 25 made from a catalogue')
  .option('--share <number>', 'run this share of the long measurements, above 0 and up to 1', Number, 1)
  .parse();
const { documents, share } = program.opts<{ documents?: string; share: number }>();
if (!(share > 0 && share <= 1)) program.error('--share must be a number above 0 and up to 1.');

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const settings = readEngineSettings({ ...process.env, LLM_PROVIDER: undefined });
let models: Models | undefined;
let bare: Promise<BareModels> | undefined;

try {
  const bench: Bench = {
    share,
    documents: documents ? await readDocuments(resolve(process.env.INIT_CWD ?? '.', documents)) : ownDocuments(),
    async engine() {
      models ??= startModels(settings, { onEvent: showModelProgress() });
      await models.ready();
      return createEngine(settings, models);
    },
    bare: () => (bare ??= loadBareModels(settings)),
  };
  const load = loadavg()[0]?.toFixed(1);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node.js ${process.version}, load ${load}`);
  for (const [name, measure] of Object.entries(MEASUREMENTS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue;
    for await (const result of measure(bench)) {
      console.log(describeResult(result));
      if (!holds(result)) process.exitCode = 2;
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await models?.close();
}
