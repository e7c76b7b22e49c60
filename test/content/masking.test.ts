import { expect, test } from 'vitest';
import { maskingRowSchema, scoreSet } from '../../bench/eval/measure-masking.js';
import { readSets } from '../../bench/eval/measuring.js';
import { LANGUAGES } from '../../src/contract/languages.js';
import { loadKnowledge } from '../../src/engine/knowledge/knowledge.js';
import { packagePath } from '../../src/engine/package-path.js';
import { findPersonalData } from '../../src/engine/privacy/find-personal-data.js';
import { sharedModels } from '../support/shared-models.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('chat messages lose their personal data and keep their clause ids, in every language', async () => {
  const scores = [];
  for (const [set, rows] of readSets(packagePath('content/eval/pii'), maskingRowSchema)) {
    scores.push({ set, ...(await scoreSet(await sharedModels(), rows, () => {})) });
  }
  expect(scores).toHaveLength(LANGUAGES.length);
  expect(scores.filter(({ recall }) => recall < 0.9)).toEqual([]);
  expect(mean(scores.map(({ recall }) => recall))).toBeGreaterThanOrEqual(0.96);
  expect(mean(scores.map(({ precision }) => precision))).toBeGreaterThanOrEqual(0.95);
});

test('no clause id of a catalogue is masked', async () => {
  const models = await sharedModels();
  const masked = [];
  for (const { clauses } of loadKnowledge().catalogues) {
    const ids = new Set(clauses.flatMap(({ id, points }) => [id, ...points.flatMap(({ ref }) => ref ?? [])]));
    const listed = [...ids].join(', ');
    const asked = Array.from(ids, (id) => `What does ${id} require?`).join('\n');
    for (const [text, search] of [
      [listed, { models }],
      [asked, {}],
    ]) {
      masked.push(...(await findPersonalData(text, search)).map(({ start, end }) => text.slice(start, end)));
    }
  }
  expect(masked).toEqual([]);
}, 180_000);
