// Usage: npm run fit-risk
// Fits content/risk/head.bin. The solution is exact, so there is no seed: the same examples give the same head.
import { withModels } from '../src/cli/with-models.js';
import { LANGUAGES } from '../src/contract/languages.js';
import { MANAGER_IDS } from '../src/contract/managers.js';
import { loadKnowledge } from '../src/engine/knowledge/knowledge.js';
import { describeManager } from '../src/engine/knowledge/managers.js';
import { ENCODER } from '../src/engine/models/model-manifest.js';
import { createMatrix, packVector } from '../src/engine/models/vector-matrix.js';
import { findReasons, QUESTION_REASONS } from '../src/engine/risk/find-reasons.js';
import { digestExamples, type LabelledQuestion, readLabelledQuestions } from '../src/engine/risk/risk-examples.js';
import { closeness, standardise, writeRiskHead } from '../src/engine/risk/risk-head.js';
import { factorise, solve } from './solve-symmetric.js';

const RIDGE = 0.03;
/** The time to fit grows with the cube of the number of examples. */
const CATALOGUE_STRIDE = 4;

/** The product's own questions show how varied routine ones are. The few that tell of a case are left out. */
function ownQuestions(): LabelledQuestion[] {
  const { catalogues } = loadKnowledge();
  const ofClauses = catalogues.flatMap(({ clauses }) => clauses.flatMap(({ questions }) => questions));
  const offered = LANGUAGES.flatMap((language) => MANAGER_IDS.flatMap((id) => describeManager(id, language).examples));
  const lookUps = ofClauses.filter((text, at) => at % CATALOGUE_STRIDE === 0 && findReasons(text).length === 0);
  return [...lookUps, ...offered].map((question) => ({ question, reason: null }));
}

const average = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

await withModels(['multilingual'], async (models) => {
  const rows = [...readLabelledQuestions(), ...ownQuestions()];
  const pooled: Float32Array[] = [];
  for (const { question } of rows) pooled.push(await models.pool(question));

  const columns = Array.from({ length: ENCODER.width }, (_, at) => pooled.map((vector) => vector[at] as number));
  const mean = Float32Array.from(columns, average);
  const spread = Float32Array.from(columns, (column, at) =>
    Math.sqrt(average(column.map((value) => (value - (mean[at] as number)) ** 2))),
  );
  const vectors = pooled.map((vector) => standardise({ mean, spread }, vector));
  const examples = createMatrix(vectors.map(packVector));

  const factor = factorise(
    vectors.map((vector, row) => Float64Array.from([...closeness(examples, vector, row), 1 + RIDGE])),
  );
  const targets = QUESTION_REASONS.map((wanted) => rows.map(({ reason }) => Number(reason === wanted)));
  const weights = Float32Array.from(targets.flatMap((target) => [...solve(factor, target)]));
  writeRiskHead({ digest: digestExamples(), mean, spread, weights, examples });
  console.log(`Fitted to ${rows.length} questions, ${rows.filter(({ reason }) => reason).length} of them risky.`);
});
