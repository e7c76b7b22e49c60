import { searchTerms } from '../text/search-terms.js';
import type { Corpus } from './corpus.js';
import { lexicalIndex } from './lexical-index.js';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Shorter words are one slip away from too many others. */
const SHORTEST = 6;
const MOST_CORRECTIONS = 4;
/** A rarely used neighbour is more likely another word than the intended one. */
const FEWEST_USES = 4;

/** A letter dropped, added or swapped with its neighbour, or a vowel mistaken; the first letter is taken as right. */
function* slips(word: string): Generator<string> {
  for (let at = 1; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    if (tail) yield head + tail.slice(1);
    if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2);
    for (const letter of LETTERS) yield head + letter + tail;
    if (/^[aeiou]/.test(tail)) for (const vowel of 'aeiou') yield head + vowel + tail.slice(1);
  }
}

/** Replaces each word of folded English text that no corpus knows with a well-known word one slip away. */
export function correctTypos(corpora: readonly Corpus<unknown>[], folded: string): string {
  const indexes = corpora.map((corpus) => lexicalIndex(corpus, 'en'));
  const uses = (word: string): number => {
    const [term] = searchTerms(word);
    return term ? indexes.reduce((sum, index) => sum + (index.get(term)?.entries.length ?? 0), 0) : Infinity;
  };
  let tried = 0;
  return folded.replace(new RegExp(`\\b[a-z]{${SHORTEST},20}\\b`, 'g'), (word) => {
    if (tried >= MOST_CORRECTIONS || uses(word) > 0) return word;
    tried += 1;
    let best = { word, uses: FEWEST_USES - 1 };
    for (const candidate of slips(word)) {
      const count = uses(candidate);
      if (count > best.uses && Number.isFinite(count)) best = { word: candidate, uses: count };
    }
    return best.word;
  });
}
