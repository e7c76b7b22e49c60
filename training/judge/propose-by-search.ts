// Usage: npx tsx training/judge/propose-by-search.ts POLICIES WORK SHEETS
// Writes sheets of unlabelled pairs: for every element of every catalogue, the passages that search likes best.
import { withModels } from '../../src/cli/with-models.js';
import { measureLikeness } from '../../src/engine/evidence/measure-likeness.js';
import { highest, scoreElements } from '../../src/engine/evidence/rank-elements.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { elementsByKey, readLabels } from './read-labels.js';
import { digestOf, readPolicies } from './read-policies.js';
import { type Pair, pairKey, writeSheets } from './sheets.js';

/** Passages per element, in English and in other languages, by how much the catalogue is used. */
const QUOTAS: Record<string, [english: number, other: number]> = {
  'iso-27001': [8, 3],
  'gdpr-privacy-notice': [26, 22],
  'gdpr-dpa': [14, 1],
  gdpr: [5, 2],
  'iso-9001': [5, 0],
  'soc-2': [5, 1],
  'iso-42001': [4, 0],
  'pci-dss': [4, 0],
  hipaa: [3, 0],
  'nist-csf': [3, 0],
};
const USUAL_QUOTA = [1, 0];
/** The quota is drawn from this many times as many, so that near misses are labelled as well as the best. */
const POOL = 3;

const [folder = '', work = '', sheets = ''] = process.argv.slice(2);
await withModels(['multilingual'], async (models) => {
  const [policies, catalogues] = [await readPolicies(models, folder, work), loadCatalogues()];
  const labelled = new Set(readLabels(policies, catalogues).map(pairKey));
  const everyElement = [...elementsByKey(catalogues).values()];
  const chosen = new Map<string, Pair>();
  for (const catalogue of catalogues) {
    const elements = everyElement.filter((element) => element.catalogue === catalogue);
    const found = elements.map((): (Pair & { score: number })[] => []);
    for (const policy of policies) {
      const likenessAt = await measureLikeness(models, policy.document, catalogue);
      for (const passage of policy.document.passages.keys()) {
        const scores = scoreElements(likenessAt(passage));
        for (const at of highest(scores, 4)) {
          const element = elements[at];
          if (element) found[at]?.push({ policy, passage, element, score: scores[at] as number });
        }
      }
    }
    for (const pairs of found) {
      for (const [isOther, quota] of (QUOTAS[catalogue.id] ?? USUAL_QUOTA).entries()) {
        const pool = pairs
          .filter(({ policy }) => Number(policy.document.language !== 'en') === isOther)
          .sort((a, b) => b.score - a.score)
          .slice(0, quota * POOL * 4)
          .filter((pair) => !labelled.has(pairKey(pair)))
          .slice(0, quota * POOL);
        pool.sort((a, b) => digestOf(pairKey(a)).localeCompare(digestOf(pairKey(b))));
        for (const pair of pool.slice(0, quota)) chosen.set(pairKey(pair), pair);
      }
    }
  }
  writeSheets(sheets, [...chosen.values()]);
  console.log(`${chosen.size} pairs`);
});
