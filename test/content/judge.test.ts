import { expect, test } from 'vitest';
import { checkClaim } from '../../src/engine/evidence/check-claim.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { elementsByKey } from '../../training/judge/read-labels.js';
import { isClaimAside } from '../../training/judge/read-policies.js';
import { readWritten } from '../../training/judge/read-written.js';
import { sharedModels } from '../support/shared-models.js';

const elements = elementsByKey(loadCatalogues());
const written = readWritten('training/judge/written');

test('every written pair names an element that exists', () => {
  expect(written.filter(({ claim }) => /^[a-z0-9-]+:\S.*#\d+$/.test(claim) && !elements.has(claim))).toEqual([]);
});

test.each([
  ['mostly in English', false],
  ['in the other languages', true],
])(
  'the judge keeps its floor on claims that it was never trained on, %s',
  async (_, isNative) => {
    const aside = written.filter(({ claim, file }) => isClaimAside(claim) && file.startsWith('native') === isNative);
    const models = await sharedModels();
    const judged = [];
    for (const { claim, label, ...passage } of aside) {
      const reply = await checkClaim(models, { ...passage, claim: elements.get(claim)?.claim.text ?? claim });
      judged.push({ truth: label, given: reply.label, byFigure: Boolean(reply.shortfall?.limit) });
    }
    // The labels ignore whether a figure is large enough.
    const pairs = judged.filter(({ byFigure }) => !byFigure);
    const share = (among, holds) => among.filter(holds).length / among.length;
    const of = (label) => pairs.filter(({ truth }) => truth === label);
    const ticks = pairs.filter(({ given }) => given === 'states');

    expect(pairs.length).toBeGreaterThan(150);
    expect(share(ticks, ({ truth }) => !'SP'.includes(truth))).toBeLessThanOrEqual(0.1);
    expect(share(of('S'), ({ given }) => given === 'states')).toBeGreaterThanOrEqual(0.7);
    expect(share(of('C'), ({ given }) => given === 'contradicts')).toBeGreaterThanOrEqual(0.6);
    expect(share(of('U'), ({ given }) => given === 'unrelated')).toBeGreaterThanOrEqual(0.9);
  },
  120_000,
);
