// Usage: npx tsx training/questions/fit-weights.ts
// Fits content/matching/weights.json on examples that neither question model was trained on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { comparedAs, readSets } from '../../bench/eval/measuring.js';
import { withModels } from '../../src/cli/with-models.js';
import { parseLanguage } from '../../src/contract/languages.js';
import type { Asked } from '../../src/engine/answer/asked.js';
import { findClauses } from '../../src/engine/answer/intents/answer-generally.js';
import { readMessage } from '../../src/engine/answer/reading/read-message.js';
import { allows } from '../../src/engine/answer/scope/find-in-scope.js';
import { createEngine } from '../../src/engine/create-engine.js';
import type { Engine } from '../../src/engine/engine.js';
import { chanceFrom, fittedWeights, WEIGHTS_PATH } from '../../src/engine/matching/fitted-weights.js';
import { type Candidate, matchEntries } from '../../src/engine/matching/match-entries.js';
import { MODEL_NAMES } from '../../src/engine/models/model-manifest.js';
import { packagePath } from '../../src/engine/package-path.js';
import { bestOf, fitLogistic, leastFor, quantile, type Row } from './fit-logistic.js';
import { type AskedExample, answers, readAsked, readUntrained } from './read-examples.js';

/** The share of direct answers, and of opening words, that must be right. */
const PRECISION = { answer: 0.86, lead: 0.97 };
/** The share of answerable questions that may be shown no clause. */
const MISSED = 0.02;

const fitted = fittedWeights();

function read(
  engine: Engine,
  { text, before, language }: Pick<AskedExample, 'text' | 'before' | 'language'>,
  framework = '',
) {
  const history = before ? [{ question: before, parts: [], citations: [] }] : [];
  return readMessage(
    engine,
    { text, language, history },
    { typedIn: language, chosen: engine.knowledge.catalogue(framework) },
  );
}

function candidatesFor(asked: Asked): Promise<Candidate[]> {
  const { engine, text, reading, understanding } = asked;
  return matchEntries(engine, {
    text,
    language: reading.language,
    understanding,
    allows: (entry) => allows(asked, entry),
  });
}

async function fitEntries(engine: Engine): Promise<void> {
  const examples = readAsked(join(import.meta.dirname, 'asked/fit.tsv'));
  const best: (Row & { chance: number })[] = [];
  const leads: { chance: number; isRight: boolean }[] = [];
  for (const reader of ['english', 'other'] as const) {
    const questions = [];
    for (const example of examples.filter(({ language }) => (language === 'en') === (reader === 'english'))) {
      const candidates = await candidatesFor(await read(engine, example));
      const labelled = candidates.map((each) => ({ ...each, label: example.labels.get(each.entry.key) }));
      questions.push(labelled.filter(({ label }) => label).map((each) => ({ ...each, isRight: answers(each.label) })));
    }
    fitted.entry[reader] = fitLogistic(questions.flat());
    best.push(...questions.flatMap((rows) => bestOf(rows, fitted.entry[reader]) ?? []));

    const closed = questions
      .flat()
      .flatMap(({ yesSignals: signals, label }) =>
        signals && (label === 'Y' || label === 'N') ? { signals, isRight: label === 'Y' } : [],
      );
    fitted.yes[reader] = fitLogistic(closed);
    for (const { signals, isRight: isYes } of closed) {
      const yes = chanceFrom(signals, fitted.yes[reader]);
      leads.push({ chance: Math.max(yes, 1 - yes), isRight: yes > 0.5 === isYes });
    }
  }
  // However good the rest are, an answer that is likelier wrong than right is not given.
  fitted.least.answer = Math.max(0.5, leastFor(best, PRECISION.answer));
  fitted.least.lead = leastFor(leads, PRECISION.lead);
  const given = best.filter(({ chance }) => chance >= fitted.least.answer);
  console.log(
    `${given.length} of ${examples.length} are answered, ${given.filter(({ isRight }) => isRight).length} rightly.`,
  );
  console.log(
    `${leads.filter(({ chance }) => chance >= fitted.least.lead).length} of ${leads.length} get their yes or no.`,
  );
}

async function fitClauses(engine: Engine): Promise<void> {
  const schema = z.object({
    question: z.string(),
    lang: z.string().default('en'),
    framework: z.string(),
    gold: z.array(z.string()),
    expect: z.string().optional(),
  });
  const labelled = readSets(packagePath('content/eval/questions'), schema).flatMap(([, rows]) =>
    rows.filter(({ expect }) => !expect),
  );
  const beyond = readUntrained('intents').filter(([name]) => name === 'off-topic' || name === 'unknowable');
  const questions: { rows: Row[]; isAnswerable: boolean }[] = [];
  for (const { question, lang, framework, gold } of [
    ...labelled,
    ...beyond.map(([, lang, question]) => ({ question, lang, framework: '', gold: [] })),
  ]) {
    const asked = await read(engine, { text: question, language: parseLanguage(lang) ?? 'en' }, framework);
    const found = await findClauses(asked, await candidatesFor(asked));
    const isRight = (id: string): boolean =>
      gold.some((right) => comparedAs(framework, id).startsWith(comparedAs(framework, right)));
    questions.push({
      rows: found.map(({ signals, clause }) => ({ signals, isRight: isRight(clause.id) })),
      isAnswerable: gold.length > 0,
    });
  }
  fitted.clause = fitLogistic(questions.flatMap(({ rows }) => rows));
  const chances = (answerable: boolean): number[] =>
    questions
      .filter(({ isAnswerable }) => isAnswerable === answerable)
      .map(({ rows }) => bestOf(rows, fitted.clause)?.chance ?? 0);
  fitted.least.clause = quantile(chances(true), MISSED);
  const declined = chances(false).filter((chance) => chance < fitted.least.clause);
  console.log(`${declined.length} of ${chances(false).length} unanswerable questions are shown no clause.`);
}

await withModels(MODEL_NAMES, async (models, settings) => {
  const engine = createEngine(settings, models);
  // In this order, since the entries' chances are among a clause's signals.
  await fitEntries(engine);
  await fitClauses(engine);
  writeFileSync(WEIGHTS_PATH, `${JSON.stringify(fitted, null, 2)}\n`);
});
