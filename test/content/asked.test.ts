import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureExamples } from '../../bench/eval/measure-asked.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { entryCorpus } from '../../src/engine/matching/entries.js';
import { ENTRY_VECTORS } from '../../src/engine/matching/entry-vectors.js';
import { packagePath } from '../../src/engine/package-path.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { readAsked } from '../../training/questions/read-examples.js';
import { sharedModels } from '../support/shared-models.js';

const engine = createEngine(readEngineSettings({}), await sharedModels());

test('a floor on every sixth question that is kept aside', async () => {
  const examples = readAsked(packagePath('content/eval/asked/kept-aside.tsv')).filter((_, at) => at % 6 === 0);
  const figures = await measureExamples(engine, examples, () => {});
  expect(figures.answered).toBeGreaterThanOrEqual(0.6);
  expect(figures.sure_but_not_right).toBeLessThanOrEqual(0.22);
  expect(figures.reversed).toBeLessThanOrEqual(0.03);
});

test('the question encoder was trained on every entry (else see training/questions)', () => {
  const learnt = new Set(readFileSync(ENTRY_VECTORS.keys, 'utf8').split(/\r?\n/));
  expect(
    entryCorpus(engine.knowledge.guides)
      .items.filter(({ key }) => !learnt.has(key))
      .map(({ key }) => key),
  ).toEqual([]);
});
