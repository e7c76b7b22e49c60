import type { Query } from '../knowledge/encode-query.js';
import type { Hit } from '../knowledge/search-shelves.js';

/** How close a hit comes by meaning alone, on one scale for any search: about 0 is unrelated and 1 a paraphrase. */
export function nearness({ english, multilingual }: Hit<unknown>): number | undefined {
  if (!multilingual) return undefined;
  const inAnyLanguage = (multilingual.blend - 0.1) / 0.72;
  return english ? (inAnyLanguage + (english.blend - 0.76) / 0.16) / 2 : inAnyLanguage;
}

/** The best that any of the first three hits reaches. */
export function bestOf(hits: readonly Hit<unknown>[], measure: (hit: Hit<unknown>) => number | undefined): number {
  return Math.max(0, ...hits.slice(0, 3).map((hit) => measure(hit) ?? 0));
}

// Log-odds that the sources answer. The English weights are a logistic regression on the model-labelled questions in
// `content/eval/questions`, shifted so that about one answerable question in a hundred is declined. Length counts in
// favour because a long question holds many words that no clause does.
const WEIGHTS = {
  english: { nearness: 6.3, coverage: 8.2, length: 1.35, base: -7.9 },
  other: { nearness: 12, coverage: 2, length: 0.5, base: -6.8 },
};
/** Per unit of nearness by which a framework that was not asked about comes closer. */
const ELSEWHERE = 5;
/** For a short question that asks for a fact of the world, or names a framework other than the one searched. */
const DOUBTS = { worldly: 6, otherFramework: 5, shortUpTo: 16 };

export interface Doubts {
  /** The hits of the frameworks outside the question's scope. */
  elsewhere?: readonly Hit<unknown>[];
  worldly?: boolean;
  otherFramework?: boolean;
}

/** Whether the hits answer the question at all. */
export function answers(
  query: Query,
  hits: readonly Hit<unknown>[],
  { elsewhere = [], worldly, otherFramework }: Doubts = {},
): boolean {
  if (!hits[0]) return false;
  const weights = WEIGHTS[query.language === 'en' ? 'english' : 'other'];
  const near = bestOf(hits, nearness);
  const length = new Set(query.terms).size || 1;
  const doubt = (worldly ? DOUBTS.worldly : 0) + (otherFramework ? DOUBTS.otherFramework : 0);
  const odds =
    weights.base +
    weights.nearness * near +
    weights.coverage * bestOf(hits, ({ coverage }) => coverage) +
    weights.length * Math.log2(length) -
    ELSEWHERE * Math.max(0, bestOf(elsewhere, nearness) - near) -
    (length <= DOUBTS.shortUpTo ? doubt : 0);
  return odds > 0;
}
