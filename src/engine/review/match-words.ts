import type { Language } from '../../contract/languages.js';
import type { Cue, ElementIndex, IndexedElement } from './element-index.js';
import { englishTerms } from './english-terms.js';
import { foldSentence } from './phrasing.js';
import { WEIGHTS } from './weights.js';

export interface Words {
  folded: string;
  language: Language;
  /** Where each English stem stands among the meaningful words. */
  positions: Map<string, number[]>;
  /** The words of the heading above, which a sentence need not repeat. */
  above?: Words;
}

/** How far apart the words of a cue may stand. Other languages order them differently, so they get more room. */
const REACH = { english: 4, other: 6 };
/** Common words make a rare phrase when they stand side by side, as "data controller" does. */
const ADJACENT_WEIGHT = 0.8;
/** The summed rarity of shared words that counts as a full match. */
const FULL_OVERLAP = 3;

/** A bad practice is named by other words than the safeguard that it goes against. */
const OPPOSITES: [RegExp, string][] = [
  [/\bun(encrypted|patched|tested|monitored|escorted|locked)\b/g, '$1'],
  [/\b(?:plain|clear) ?text\b/g, '$& hashed encrypted'],
];

export function readWords(text: string, language: Language, above?: Words): Words {
  const plain = foldSentence(text).replaceAll('-', ' ');
  const folded = OPPOSITES.reduce((words, [lapse, safeguard]) => words.replace(lapse, safeguard), plain);
  const positions = new Map<string, number[]>();
  for (const [at, stems] of englishTerms(folded, language).entries()) {
    for (const stem of stems) positions.set(stem, [...(positions.get(stem) ?? []), at]);
  }
  return { folded, language, positions, above };
}

function cueWeight({ stems, weight, phrase }: Cue, { folded, language, positions, above }: Words): number {
  if (stems.length > 0 && !stems.some((stem) => positions.has(stem))) return 0;
  const [first, ...others] = stems.map((stem) => positions.get(stem));
  if (phrase && language === 'en') return folded.includes(phrase) ? weight : 0;
  if (!first || others.includes(undefined)) {
    const isCompleted = above && stems.every((stem) => positions.has(stem) || above.positions.has(stem));
    return isCompleted ? weight / 2 : 0;
  }
  if (phrase) return weight / 2;
  const isWithin = (reach: number): boolean =>
    first.some((at) => others.every((places) => places?.some((other) => Math.abs(other - at) <= reach)));
  if (others.length > 0 && isWithin(others.length + (language === 'en' ? 0 : 1)))
    return Math.max(weight, ADJACENT_WEIGHT);
  const reach = REACH[language === 'en' ? 'english' : 'other'] + others.length - 1;
  return isWithin(reach) ? weight : weight / 2;
}

/** From 0 to 1.5: the best cue that the words hold, and half of the next. */
export function cueStrength(element: IndexedElement, words: Words): number {
  let [best, next] = [0, 0];
  for (const cue of element.cues) {
    const weight = cueWeight(cue, words);
    if (weight > best) [best, next] = [weight, best];
    else if (weight > next) next = weight;
  }
  return best + next / 2;
}

/** From 0 to 1 for each element: how many rare words it shares with these. */
export function overlaps({ elements, postings, rarity }: ElementIndex, words: Words): Float32Array {
  const sums = new Float32Array(elements.length);
  const add = (at: number, share: number): void => {
    sums[at] = Math.min(1, (sums[at] as number) + share / FULL_OVERLAP);
  };
  for (const stem of words.positions.keys()) {
    const share = rarity(stem);
    for (const at of postings.get(stem) ?? []) add(at, share);
  }
  // A heading adds only to a passage that shares a word of its own.
  for (const stem of words.above?.positions.keys() ?? []) {
    if (words.positions.has(stem)) continue;
    const share = WEIGHTS.headingWord * rarity(stem);
    for (const at of postings.get(stem) ?? []) if (sums[at]) add(at, share);
  }
  return sums;
}

/** From 0 to 1: how much of a clause's title the words hold. */
export function titleShare(title: string[], words: Words, rarity: ElementIndex['rarity']): number {
  const weigh = (stems: string[]): number => stems.reduce((sum, stem) => sum + rarity(stem), 0);
  const held = title.filter((stem) => words.positions.has(stem));
  return held.length > 0 ? weigh(held) / (weigh(title) || 1) : 0;
}
