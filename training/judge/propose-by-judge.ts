// Usage: npx tsx training/judge/propose-by-judge.ts POLICIES WORK SHEETS COUNT
// Reviews policies with the judge as it is, and writes sheets of the unlabelled pairs that it gave credit, a plan or a
// denial. Its confident errors are among them.

import { withModels } from '../../src/cli/with-models.js';
import { readProposals } from '../../src/engine/evidence/read-proposals.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { JUDGING_MODELS } from '../../src/engine/models/model-manifest.js';
import { elementKey, elementsByKey, type KeyedElement, readLabels } from './read-labels.js';
import { digestOf, type Policy, readPolicies } from './read-policies.js';
import { type Pair, pairKey, writeSheets } from './sheets.js';

/** From each policy, so that long ones do not crowd out the rest. */
const PASSAGES_PER_POLICY = 45;
const PAIRS_PER_ELEMENT = 2;
const OTHER_SECURITY = ['soc-2', 'hipaa', 'pci-dss', 'nist-csf', 'gdpr'];

function frameworkFor({ file }: Policy, draw: number): string {
  if (/privacy|donnees-personnelles/.test(file)) return 'gdpr-privacy-notice';
  if (/dpa|processing-addendum/.test(file)) return 'gdpr-dpa';
  if (/[-.]ai[-.]|machine-learning/.test(file)) return 'iso-42001';
  if (/^(?:gstt|innolitics)/.test(file) && draw % 3 > 0) return 'iso-9001';
  return draw % 4 > 0 ? 'iso-27001' : (OTHER_SECURITY[draw % OTHER_SECURITY.length] as string);
}

const [folder = '', work = '', sheets = '', count = ''] = process.argv.slice(2);
await withModels(JUDGING_MODELS, async (models) => {
  const [policies, catalogues] = [await readPolicies(models, folder, work), loadCatalogues()];
  const labelled = new Set(readLabels(policies, catalogues).map(pairKey));
  const elements = elementsByKey(catalogues);
  const drawOf = ({ file }: Policy): number => Number.parseInt(digestOf(`${labelled.size} ${file}`), 16);
  const chosen = new Map<string, Pair>();

  for (const policy of policies.toSorted((a, b) => drawOf(a) - drawOf(b))) {
    if (chosen.size >= Number(count)) break;
    const { passages, vectors } = policy.document;
    const first = drawOf(policy) % Math.max(1, passages.length - PASSAGES_PER_POLICY);
    const cut = <Item>(items: Item[]): Item[] => items.slice(first, first + PASSAGES_PER_POLICY);
    const part = {
      ...policy.document,
      passages: cut(passages),
      vectors: { ...vectors, passages: cut(vectors.passages) },
    };
    const catalogue = catalogues.find(({ id }) => id === frameworkFor(policy, drawOf(policy)));
    const taken = new Map<string, number>();
    const read = catalogue ? await readProposals(models, part, catalogue) : [];
    for (const judged of read.sort((a, b) => a.chances.unrelated - b.chances.unrelated)) {
      const key = elementKey(judged.element);
      const pair = { policy, passage: passages.indexOf(judged.passage), element: elements.get(key) as KeyedElement };
      const isHit = judged.label !== 'unrelated' || judged.doubtful;
      if (!isHit || labelled.has(pairKey(pair)) || (taken.get(key) ?? 0) >= PAIRS_PER_ELEMENT) continue;
      taken.set(key, (taken.get(key) ?? 0) + 1);
      chosen.set(pairKey(pair), pair);
    }
  }
  writeSheets(sheets, [...chosen.values()]);
  console.log(`${chosen.size} pairs`);
});
