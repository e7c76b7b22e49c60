import type { TaggedToken } from '../models/models.js';
import type { PersonalSpan } from './span.js';

/** A value needs one word of probability `seed`, and takes in its neighbours from `extend`. */
interface Thresholds {
  seed: number;
  extend: number;
}

const LOWEST_THRESHOLD = 0.04;
const ADDRESS: Thresholds = { seed: 0.55, extend: 0.15 };

/** A miss costs more than a false mask, but less so where the word is not written like a name. */
function nameThresholds(word: string, amongCapitals: boolean): Thresholds {
  if (/^\p{Lu}{2,5}$/u.test(word)) return { seed: 0.8, extend: 0.1 };
  if (/^\p{Lu}/u.test(word)) return { seed: 0.2, extend: 0.1 };
  if (/^\p{Ll}+$/u.test(word)) return amongCapitals ? { seed: 0.8, extend: 0.6 } : { seed: 0.4, extend: 0.25 };
  if (/^\p{Script=Han}/u.test(word)) return { seed: 0.3, extend: 0.2 };
  // Most Arabic family names are ordinary words with the article, which the tagger is shy of.
  return { seed: 0.2, extend: word.startsWith('ال') ? LOWEST_THRESHOLD : 0.2 };
}

/** Two letters of a script that puts spaces between its words. */
const INSIDE_WORD = /^(?:(?!\p{Script=Han})[\p{L}\p{M}]){2}$/u;

/** Joins tokens into words, so that no half of a name is left. A word scores between its mean and its best token. */
function toWords(text: string, tokens: readonly TaggedToken[]): TaggedToken[] {
  const groups: TaggedToken[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1);
    if (last && INSIDE_WORD.test(text.slice(token.start - 1, token.start + 1))) last.push(token);
    else groups.push([token]);
  }
  return groups.map((group) => {
    const score = (kind: 'person' | 'address'): number => {
      const mean = group.reduce((sum, token) => sum + token[kind], 0) / group.length;
      return (mean + group.reduce((best, token) => Math.max(best, token[kind]), 0)) / 2;
    };
    return {
      start: group[0]?.start ?? 0,
      end: group.at(-1)?.end ?? 0,
      person: score('person'),
      address: score('address'),
    };
  });
}

function findRuns(text: string, words: readonly TaggedToken[], type: 'PERSON' | 'ADDRESS'): PersonalSpan[] {
  // A comma ends a name, so that two in a list do not become one placeholder.
  const [part, gap] =
    type === 'PERSON' ? [/^(?!و$).*\p{L}/u, /^[ .'·-]{0,2}$/] : [/[\p{L}\p{N}]/u, /^[\s.,،'/#°-]{0,3}$/];
  const runs: (PersonalSpan & { seeded: boolean })[] = [];
  for (const { start, end, person, address } of words) {
    const score = type === 'PERSON' ? person : address;
    if (score < LOWEST_THRESHOLD) continue;
    const word = text.slice(start, end);
    const amongCapitals = /(?:^|\P{L})\p{Lu}\p{Ll}/u.test(text.slice(Math.max(0, start - 16), end + 12));
    const { seed, extend } = type === 'PERSON' ? nameThresholds(word, amongCapitals) : ADDRESS;
    if (score < extend || !part.test(word)) continue;
    const last = runs.at(-1);
    if (last && gap.test(text.slice(last.end, start)))
      Object.assign(last, { end, seeded: last.seeded || score >= seed });
    else runs.push({ start, end, type, seeded: score >= seed });
  }
  return runs
    .filter(({ start, end, seeded }) => seeded && /\p{L}{2}|\p{Script=Han}/u.test(text.slice(start, end)))
    .map(({ start, end }) => ({ start, end, type }));
}

/** Addresses come first, since streets are named after people. */
export function decodeTags(text: string, tokens: readonly TaggedToken[]): PersonalSpan[] {
  const words = toWords(text, tokens);
  return [...findRuns(text, words, 'ADDRESS'), ...findRuns(text, words, 'PERSON')];
}
