import { expect, test } from 'vitest';
import { MANAGER_IDS } from '../../src/contract/chat/managers.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { contentVectorSets } from '../../src/engine/content-vector-sets.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { resolveFramework } from '../../src/engine/knowledge/find-frameworks.js';
import { managerOf } from '../../src/engine/knowledge/managers.js';
import { countUnshipped } from '../../src/engine/models/stored-vectors.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { sharedModels } from '../support/shared-models.js';

const engine = createEngine(readEngineSettings({}), await sharedModels());
const { knowledge } = engine;
const clauses = knowledge.catalogues.flatMap((catalogue) => catalogue.clauses);

test.each([
  ['iso-27001', /^A\./, 93],
  ['iso-42001', /^A\./, 38],
  ['gdpr', /^Art/, 99],
  ['pci-dss', /./, 63],
  ['soc-2', /./, 61],
  ['nist-csf', /./, 106],
  ['nist-ai-rmf', /./, 72],
  ['eu-ai-act', /./, 133],
  ['dora', /./, 64],
  ['sox', /^COSO/, 17],
])('%s has all of %s', (id, pattern, count) => {
  expect(knowledge.catalogue(id).clauses.filter((clause) => pattern.test(clause.id))).toHaveLength(count);
});

test('every link to a clause or a catalogue leads to one', () => {
  const keys = [
    ...clauses.flatMap(({ related }) => related),
    ...knowledge.guides.flatMap(({ lead, steps }) => [lead, ...steps].flatMap(({ cites }) => cites)),
    ...knowledge.catalogues.flatMap(({ id, formerClauses }) =>
      Object.values(formerClauses?.moved ?? {})
        .flat()
        .map((now) => `${id}:${now}`),
    ),
  ];
  expect(keys.filter((key) => !knowledge.clauseAt(key))).toEqual([]);
  expect(MANAGER_IDS.flatMap((id) => managerOf(id).sources).filter((id) => !knowledge.catalogue(id))).toEqual([]);
});

test('each name of a catalogue leads to that catalogue', () => {
  const astray = knowledge.catalogues.flatMap(({ id, name, aliases }) =>
    [name, ...Object.values(aliases).flat()].filter(
      (alias) => resolveFramework(knowledge.catalogues, alias)?.id !== id,
    ),
  );
  expect(astray).toEqual([]);
});

test('the shipped vectors cover all content (else run `npm run vectors`)', async () => {
  const lacking = [];
  for (const set of contentVectorSets(knowledge)) if ((await countUnshipped(set)) > 0) lacking.push(set.name);
  expect(lacking).toEqual([]);
});

test.each(MANAGER_IDS)('the %s manager has five guides', (manager) => {
  expect(knowledge.guides.filter(({ managers }) => managers.includes(manager)).length).toBeGreaterThanOrEqual(5);
});

test.each([
  ['What is E1-6?', 'esg', 'E1-6'],
  ['PCI DSS 8.3.6', 'pci-dss', '8.3'],
  ['explain CC6.1', 'soc-2', 'CC6.1'],
  ['GV.OC-01', 'nist-csf', 'GV.OC-01'],
  ['What does GOVERN 1.1 say?', 'nist-ai-rmf', 'GOVERN 1.1'],
  ['EU AI Act Annex III', 'eu-ai-act', 'Annex III'],
  ['SOX 404', 'sox', 'Section 404'],
  ['What does PIPL Article 39 say?', 'pipl', 'Art. 38'],
  ['ISO 9001 clause 9.2.1', 'iso-9001', expect.stringMatching(/^9\.2/)],
])('"%s" finds its clause', async (text, framework, clause) => {
  expect((await answerQuestion(engine, { text })).citations[0]).toMatchObject({ framework, clause });
});
